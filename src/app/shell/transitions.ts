// Motion between screens. The new screen is in place and takes taps at once: only a patch of colour
// travels over it. A View Transition would hold the page still, and deaf, until the next frame.
import type { GameEntry } from '../../engine/contract/entry.ts';
import { prefersStill } from '../../ui/motion.ts';

/** A board's top bar, which is not there yet while its deal is being made. */
const TOP_BAR_HEIGHT = 48;

/**
 * Fades a screen in, and moves a game's colour from where it was on the last screen to its
 * `data-emblem` on this one: the game's picture on Home, or the header of a screen of its own.
 */
export function animateArrival(
  game: GameEntry | undefined,
  from: DOMRect | undefined,
  playing: boolean,
): void {
  if (prefersStill()) return;
  const tokens = getComputedStyle(document.documentElement);
  const timing = {
    duration: millisecondsOf(tokens.getPropertyValue('--brisk')),
    easing: tokens.getPropertyValue('--ease'),
  };
  // A board may be running against the clock, so it is never dimmed.
  if (!playing) document.querySelector('main')?.animate({ opacity: [0.2, 1] }, timing);
  if (!game || !from) return;

  const emblem = document.querySelector(`[data-emblem="${game.id}"]`);
  const to =
    emblem?.getBoundingClientRect() ?? (playing && new DOMRect(0, 0, innerWidth, TOP_BAR_HEIGHT));
  if (!to || Math.abs(to.width - from.width) < 1) return;

  const frameOf = ({ x, y, width, height }: DOMRect) => ({
    translate: `${x}px ${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    borderRadius: width > 2 * height ? '0' : 'var(--radius)',
  });
  const patch = document.body.appendChild(document.createElement('div'));
  patch.style.cssText = `position: fixed; top: 0; left: 0; z-index: 9; pointer-events: none; background: ${game.colour}`;
  const flight = { ...timing, duration: 1.5 * timing.duration };
  const frames = [
    frameOf(from),
    { ...frameOf(to), opacity: 1, offset: 0.9 },
    { ...frameOf(to), opacity: 0 },
  ];
  patch.animate(frames, flight).onfinish = () => patch.remove();
  emblem?.animate(
    [{ opacity: 0 }, { opacity: 0, offset: 0.85 }, { opacity: 1, offset: 0.9 }, { opacity: 1 }],
    flight,
  );
}

/** The build may write 220ms as .22s. */
const millisecondsOf = (time: string) => parseFloat(time) * (time.endsWith('ms') ? 1 : 1000);
