<!-- A wooden table with a cloth across its lower part, filling its parent, and a scene on top. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersStill } from '../../ui/motion.ts';
  import type { Point } from './table.ts';
  import { painterOf } from './view/painter.ts';
  import type { Scene } from './view/scene.ts';

  interface Props {
    /** How many units it is across. */
    units: number;
    /** For a still picture. A game calls `show`, which costs less than a new prop each frame. */
    scene?: Scene;
    ontap?: (place: Point) => void;
  }
  let { units, scene, ontap }: Props = $props();

  let canvas: HTMLCanvasElement;
  let painter: ReturnType<typeof painterOf>;
  let box: DOMRectReadOnly | undefined;
  let shown: Scene | undefined;
  let failed = $state.raw(false);

  onMount(() => {
    painter = painterOf(canvas, () => (failed = true));
    const observer = new ResizeObserver(([entry]) => {
      box = entry!.contentRect;
      show();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      painter.release();
    };
  });

  $effect(() => {
    // A game must not go on unseen. Throwing pauses it, and offers another try.
    if (failed && ontap) throw new Error('The table could not be painted.');
    show(scene);
  });

  export function show(next = shown) {
    shown = next;
    if (!shown || !box?.width) return;
    // The pixel ratio is read for every picture, since a window can move to a denser screen.
    const width = Math.ceil(box.width * devicePixelRatio);
    const height = Math.ceil(box.height * devicePixelRatio);
    painter.show(shown, { units, width, height, still: prefersStill() });
  }

  function onpointerdown({ button, clientX, clientY }: PointerEvent) {
    if (button !== 0) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    ontap?.({ x: ((clientX - left) * units) / width, y: ((clientY - top) * units) / width });
  }
</script>

<div>
  <canvas bind:this={canvas} class={{ live: ontap }} {onpointerdown}></canvas>
</div>

<style>
  div {
    --wood: #efd7ac;
    --cloth: #fffdf7;
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    outline: 1px solid transparent;
    background: linear-gradient(90deg, #0002 2px, #0000 0, #8a5a2018) -2px / 20.2% var(--wood);
  }
  :global([data-theme='dark']) div {
    --wood: #3d3028;
    --cloth: #17242c;
  }
  div::before {
    position: absolute;
    inset: 47% -10% -10%;
    background:
      repeating-linear-gradient(#5fa9b833 0 7%, #0000 0 14%),
      repeating-linear-gradient(90deg, #5fa9b833 0 5.5%, #0000 0 11%) var(--cloth);
    box-shadow: 0 0 0 3px #0002;
    content: '';
    rotate: -4deg;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .live {
    cursor: crosshair;
    touch-action: none;
  }
</style>
