<!-- A zone's scenery, as part of its SVG. The dark theme dims everything but the lamps. -->
<script lang="ts">
  import type { Scenery } from '../../ui/game-module.ts';
  import { groundOf, sceneOf } from './scenery.ts';
  import { LAMP } from './sprites.ts';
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

<g transform={mirrored ? `translate(${ZONE_WIDTH}) scale(-1 1)` : undefined}>
  <path class="fill ground" d={GROUND} color={groundOf(scenery)} />
  {#if before}<path class="fill ground" d={BORDER} color={groundOf(before)} />{/if}
  {#each sceneOf(scenery) as [sprite, x, y, scale = 1], order (order)}
    <g transform="translate({x} {y}) scale({scale})" class={{ ground: order === 0 }}>
      {#each sprite as { d, fill, stroke, width }, layer (layer)}
        <path
          class={[fill ? 'fill' : 'stroke', { lit: fill === LAMP }]}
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
    --paint: color-mix(in srgb, currentColor, var(--paper) var(--dusk, 0%));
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
    --paint: color-mix(in srgb, currentColor, #0d1426 var(--dusk, 42%));
  }
  :global([data-theme='dark']) .ground {
    --dusk: 84%;
  }
  @media (forced-colors: active) {
    g {
      display: none;
    }
  }
</style>
