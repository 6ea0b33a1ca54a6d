<!-- The player's train from the side, as wide as its place and facing forward. -->
<script lang="ts">
  import { CAR, carsOf, type Livery } from './drawing.ts';

  let { livery, cars = 1 }: { livery: Livery; cars?: number } = $props();

  const length = $derived(cars * CAR.length);
</script>

<svg viewBox="{-length} {-CAR.height - 1} {length + 2} {CAR.height + 1}" aria-hidden="true">
  {#each carsOf(livery, cars) as { behind, shapes } (behind)}
    <g transform="translate({-behind})">
      {#each shapes as { d, fill }, index (index)}
        <path {d} {fill} class={{ edged: fill === livery.body }} />
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    inline-size: 100%;
    scale: var(--forward) 1;
    forced-color-adjust: none;
  }
  /* A white train shows on a white card, and a dark one on a dark card. */
  .edged {
    stroke: var(--outline);
    stroke-width: 1.4;
    paint-order: stroke;
  }
</style>
