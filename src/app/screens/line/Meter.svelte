<!-- A line in miniature: a dot for each zone's end, and a ring where the player has got to. -->
<script lang="ts">
  import { STATIONS_IN_ZONE } from '../../../engine/contract/entry.ts';
  import type { Progress } from './progress.ts';

  let { progress }: { progress: Progress } = $props();

  const share = $derived(`${(progress.passed / progress.stars.length) * 100}%`);
  const zones = $derived(progress.stars.length / STATIONS_IN_ZONE);
</script>

<!-- An SVG, so that filling it in after the first paint is no layout shift. -->
<span aria-hidden="true">
  <svg>
    <line class="ahead" x2="100%" />
    {#each { length: zones }, zone}<circle
        class="zone"
        cx="{((zone + 1) / zones) * 100}%"
        r="3.5"
      />{/each}
    <line x2={share} />
    {#key share}<circle class="here" cx={share} r="4" />{/key}
  </svg>
</span>

<style>
  span {
    display: block;
    padding: 5px 5px 4px;
  }
  svg {
    display: block;
    inline-size: 100%;
    block-size: 1px;
    overflow: visible;
    scale: var(--forward) 1;
    stroke: var(--accent-ink);
    stroke-linecap: round;
    stroke-width: 4;
  }
  .ahead {
    stroke: var(--well);
  }
  .zone {
    fill: var(--edge);
    stroke: none;
  }
  .here {
    fill: var(--card);
    stroke-width: 2.5;
  }
</style>
