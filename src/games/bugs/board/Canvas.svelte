<!-- A canvas that fills its positioned parent, and that a worker paints. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { everyPress } from '../../../ui/input/presses.ts';
  import { prefersStill } from '../../../ui/motion.ts';
  import type { Point } from '../model/table.ts';
  import { painterOf } from './painting/painter.ts';
  import type { Scene } from './painting/scene.ts';

  interface Props {
    /** How many units it is across. */
    units: number;
    /** For a still picture. A game calls `show`, which costs less than a new prop each frame. */
    scene?: Scene;
    /** The game cannot go on without it. */
    vital?: boolean;
    ontap?: (place: Point) => void;
  }
  let { units, scene, vital = false, ontap }: Props = $props();

  let canvas: HTMLCanvasElement;
  let painter: ReturnType<typeof painterOf>;
  let box: DOMRectReadOnly | undefined;
  let shown: Scene | undefined;
  let failure = $state.raw<Error>();

  onMount(() => {
    painter = painterOf(canvas, (error) => (failure = error));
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
    // Throwing pauses the game, and offers another try.
    if (failure && vital) throw failure;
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

  function press({ clientX, clientY }: PointerEvent) {
    const { left, top, width } = canvas.getBoundingClientRect();
    ontap?.({ x: ((clientX - left) * units) / width, y: ((clientY - top) * units) / width });
  }
</script>

<canvas bind:this={canvas} class={{ live: ontap }} {@attach everyPress(press)}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
  }
  .live {
    cursor: crosshair;
    touch-action: none;
  }
</style>
