<!-- A drawing, filling its positioned parent and taking that parent's corners. -->
<script lang="ts">
  import type { Drawing } from './art/drawing.ts';

  let { drawing }: { drawing: Drawing } = $props();
</script>

<svg viewBox="0 0 48 48" style:background={drawing.ground} aria-hidden="true">
  {#each drawing.layers as { colour, path, width }, index (index)}
    <path
      d={path}
      fill={width ? 'none' : colour}
      stroke={width ? colour : null}
      stroke-width={width}
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    border-radius: inherit;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
</style>
