<!-- A month's picture, as far as it is painted. It is drawn once it comes near the screen. -->
<script lang="ts">
  import { prefersStill } from '../../../../ui/motion.ts';
  import { cardOf } from './card.ts';
  import { loadArt } from './load-art.ts';

  interface Props {
    month: string;
    pieces: number;
    /** Has the train pull in, and is called once it has stopped. */
    onarrive?: () => void;
  }
  let { month, pieces, onarrive }: Props = $props();

  const PULL_IN_MS = 1600;

  let art = $state.raw<Awaited<ReturnType<typeof loadArt>>>();
  let width = $state(0);
  let toGo = $state(0);

  const card = $derived(cardOf(month));
  const painter = $derived(art?.painterOf(card));

  function watch(canvas: HTMLCanvasElement) {
    const sizes = new ResizeObserver(
      () => (width = Math.round(canvas.clientWidth * devicePixelRatio)),
    );
    const nearness = new IntersectionObserver(
      async (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        nearness.disconnect();
        sizes.observe(canvas);
        // Offline before the app is stored, the card stays blank.
        art = await loadArt().catch(() => undefined);
      },
      { rootMargin: '300px' },
    );
    nearness.observe(canvas);
    return () => [sizes, nearness].forEach((observer) => observer.disconnect());
  }

  $effect.pre(() => {
    if (!art || !onarrive) return;
    if (prefersStill()) return onarrive();
    let start: number | undefined;
    let frame = requestAnimationFrame(function advance(time) {
      toGo = Math.max(0, 1 - (time - (start ??= time)) / PULL_IN_MS) ** 2.5;
      if (toGo) frame = requestAnimationFrame(advance);
      else onarrive();
    });
    toGo = 1;
    return () => cancelAnimationFrame(frame);
  });

  function draw(canvas: HTMLCanvasElement) {
    if (!painter || !width) return;
    if (canvas.width !== width) Object.assign(canvas, { width, height: (width * 2) / 3 });
    painter(canvas.getContext('2d')!, width, pieces, toGo);
  }
</script>

<canvas width="3" height="2" aria-hidden="true" {@attach watch} {@attach draw}></canvas>

<style>
  canvas {
    display: block;
    inline-size: 100%;
    aspect-ratio: 3 / 2;
    border-radius: 2px;
  }
</style>
