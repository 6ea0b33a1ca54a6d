// Motion between screens. The new screen is in place and takes taps at once: only a patch of colour
// travels over it. A View Transition would hold the page still, and deaf, until the next frame.
import { prefersStill } from '../ui/motion.ts';

/** Where a game's colour was on the screen that is leaving. */
export interface Departure {
  game: string;
  box: DOMRect;
}

/** A board's top bar, which is not there yet while its deal is being made. */
const TOP_BAR_HEIGHT = 48;

/** A game's picture on Home, or else the header of one of its own screens. */
const emblemOf = (game: string) => document.querySelector<HTMLElement>(`[data-emblem="${game}"]`);

export function depart(game: string | undefined): Departure | null {
  const emblem = game && emblemOf(game);
  return emblem ? { game, box: emblem.getBoundingClientRect() } : null;
}

/** Fades a screen in, and grows or shrinks the game's colour from where it was to where it is. */
export function arrive(from: Departure | null, colour: string | undefined, playing: boolean): void {
  if (prefersStill()) return;
  const tokens = getComputedStyle(document.documentElement);
  const timing = {
    duration: millisecondsOf(tokens.getPropertyValue('--brisk')),
    easing: tokens.getPropertyValue('--ease'),
  };
  // A board may be running against the clock, so it is never dimmed.
  if (!playing) document.querySelector('main')?.animate({ opacity: [0.2, 1] }, timing);
  if (!from || !colour) return;

  const emblem = emblemOf(from.game);
  const to =
    emblem?.getBoundingClientRect() ?? (playing && new DOMRect(0, 0, innerWidth, TOP_BAR_HEIGHT));
  if (!to || Math.abs(to.width - from.box.width) < 1) return;

  const frameOf = ({ x, y, width, height }: DOMRect) => ({
    translate: `${x}px ${y}px`,
    width: `${width}px`,
    height: `${height}px`,
    borderRadius: width > 2 * height ? '0' : 'var(--radius)',
  });
  const patch = document.body.appendChild(document.createElement('div'));
  patch.style.cssText = `position: fixed; top: 0; left: 0; z-index: 9; pointer-events: none; background: ${colour}`;
  const flight = { ...timing, duration: 1.5 * timing.duration };
  const frames = [frameOf(from.box), { opacity: 1, offset: 0.9 }, { ...frameOf(to), opacity: 0 }];
  patch.animate(frames, flight).onfinish = () => patch.remove();
  emblem?.animate(
    [{ opacity: 0 }, { opacity: 0, offset: 0.85 }, { opacity: 1, offset: 0.9 }, { opacity: 1 }],
    flight,
  );
}

/** The build may write 220ms as .22s. */
const millisecondsOf = (time: string) => parseFloat(time) * (time.endsWith('ms') ? 1 : 1000);
