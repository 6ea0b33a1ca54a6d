<!-- A zone's scenery, as part of its SVG. The dark theme dims everything but the lamps. -->
<script lang="ts">
  import type { Scenery } from '../../../engine/contract/entry.ts';
  import { coloursOf, sceneOf } from './scenery.ts';
  import { LAMP, WATER } from './sprites.ts';
  import { ZONE_HEIGHT, ZONE_WIDTH } from './track.ts';

  interface Props {
    scenery: Scenery;
    /** The zone below, whose ground laps over the foot of this one. */
    before?: Scenery;
    mirrored: boolean;
  }
  let { scenery, before, mirrored }: Props = $props();

  const GROUND = `M-900-1H1260V${ZONE_HEIGHT + 1}H-900z`;
  const BORDER = `M-900 ${ZONE_HEIGHT + 1}v-13q60-18 120 0${'t120 0'.repeat(17)}v13z`;
</script>

{#snippet ground(d: string, of: Scenery)}
  <path class="fill ground" {d} color={coloursOf(of).ground} style:--dusk={coloursOf(of).dusk} />
{/snippet}

<g
  transform={mirrored ? `translate(${ZONE_WIDTH}) scale(-1 1)` : undefined}
  style:--dusk={coloursOf(scenery).dusk}
>
  {@render ground(GROUND, scenery)}
  {#if before}{@render ground(BORDER, before)}{/if}
  {#each sceneOf(scenery) as [sprite, x, y, scale = 1], order (order)}
    <g transform="translate({x} {y}) scale({scale})" class={{ terrain: order === 0 }}>
      {#each sprite as { d, fill, stroke, width }, layer (layer)}
        <path
          class={[fill ? 'fill' : 'stroke', { lit: fill === LAMP, water: stroke === WATER }]}
          {d}
          color={fill ?? stroke}
          stroke-width={width}
        />
      {/each}
    </g>
  {/each}
</g>

<style>
  path {
    --paint: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .fill {
    fill: var(--paint);
  }
  .stroke {
    fill: none;
    stroke: var(--paint);
  }
  :global([data-theme='dark']) path:not(.lit) {
    --paint: color-mix(in srgb, currentColor, var(--dusk) var(--fade, 35%));
  }
  :global([data-theme='dark']) .ground {
    --fade: 92%;
  }
  :global([data-theme='dark']) .terrain {
    --fade: 80%;
  }
  :global([data-theme='dark']) path.water {
    --dusk: #003a6b;
  }
  @media (forced-colors: active) {
    g {
      display: none;
    }
  }
</style>
