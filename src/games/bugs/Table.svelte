<!-- A wooden table with a cloth across its lower part, filling its parent, and a scene on top. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Point } from './table.ts';
  import { paint } from './view/paint.ts';
  import type { Scene } from './view/scene.ts';
  import { spritesAt, type Sprites } from './view/sprites.ts';

  interface Props {
    /** How many units it is across. */
    units: number;
    scene: Scene;
    ontap?: (place: Point) => void;
  }
  let { units, scene, ontap }: Props = $props();

  let canvas: HTMLCanvasElement;
  let box = $state.raw<DOMRectReadOnly>();
  let sprites: Sprites | undefined;

  onMount(() => {
    const observer = new ResizeObserver(([entry]) => (box = entry!.contentRect));
    observer.observe(canvas);
    return () => observer.disconnect();
  });

  // The pixel ratio is read for every picture, since a window can move to a denser screen.
  $effect(() => {
    if (!box?.width) return;
    const width = Math.ceil(box.width * devicePixelRatio);
    if (sprites?.density !== width / units) {
      sprites = spritesAt(width / units);
      canvas.width = width;
      canvas.height = Math.ceil(box.height * devicePixelRatio);
    }
    paint(canvas.getContext('2d')!, sprites, scene);
  });

  function onpointerdown({ button, clientX, clientY }: PointerEvent) {
    if (button !== 0) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    ontap?.({ x: ((clientX - left) * units) / width, y: ((clientY - top) * units) / width });
  }
</script>

<div style:--unit="calc(100cqw / {units})">
  <canvas bind:this={canvas} class={{ live: ontap }} {onpointerdown}></canvas>
</div>

<style>
  div {
    --wood: #f0d9b0;
    --seam: #dbbd8a;
    --cloth: #fdfaf3;
    --check: #5fa9b833;
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    outline: 1px solid transparent;
    background: var(--wood);
    container-type: inline-size;
  }
  :global([data-theme='dark']) div {
    --wood: #3d3028;
    --seam: #2a201b;
    --cloth: #263843;
    --check: #7fc4d41f;
  }
  div::before,
  div::after {
    position: absolute;
    content: '';
  }
  div::before {
    inset: 0;
    background:
      linear-gradient(90deg, var(--seam) calc(2 * var(--unit)), transparent 0)
        calc(-2 * var(--unit)) 0 / calc(80.5 * var(--unit)),
      linear-gradient(90deg, #ffffff0d 50%, #8a5a2010 0) 0 0 / calc(161 * var(--unit));
  }
  div::after {
    inset: 47% -10% -10%;
    background:
      linear-gradient(var(--check) 50%, transparent 0),
      linear-gradient(90deg, var(--check) 50%, transparent 0) var(--cloth);
    background-size: calc(50 * var(--unit)) calc(50 * var(--unit));
    box-shadow: 0 0 0 calc(3 * var(--unit)) #0000001a;
    rotate: -4deg;
  }
  canvas {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
  }
  .live {
    cursor: crosshair;
    touch-action: none;
  }
</style>
