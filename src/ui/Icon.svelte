<!-- A line drawing on a 24×24 grid, in the colour of the text around it. -->
<script lang="ts">
  import { next, onward, previous, skip } from './icons.ts';

  let { path, size = 24 }: { path: string; size?: number } = $props();

  /** These point along the reading direction. */
  const ARROWS = [previous, next, onward, skip];
</script>

<svg
  class={{ arrow: ARROWS.includes(path) }}
  viewBox="0 0 24 24"
  width={size}
  height={size}
  aria-hidden="true"
>
  <path d={path} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .arrow {
    transform: scaleX(var(--forward));
  }
</style>
