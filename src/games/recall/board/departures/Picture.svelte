<!-- A destination's picture, as high as a flap in its parent's font. -->
<script lang="ts">
  import type { Place } from '../../model/departures.ts';
  import { pictures } from './pictures.ts';

  let { place }: { place: Place } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  {#each pictures[place] as { d, fill = 'none', stroke, width }, layer (layer)}
    <path {d} {fill} {stroke} stroke-width={width} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    inline-size: 1.2em;
    block-size: 1.2em;
    border-radius: 0.1em;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
</style>
