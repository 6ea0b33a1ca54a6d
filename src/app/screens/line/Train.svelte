<!-- The train from above, as part of a zone's SVG. It pulls up just short of the station at x, y. -->
<script lang="ts">
  import { liveryOf } from '../../parts/train/liveries.ts';
  import { settings } from '../../state/settings.svelte.ts';

  let { x, y, heading }: { x: number; y: number; heading: number } = $props();

  const { body, stripe } = $derived(liveryOf(settings.current.livery));
</script>

<g transform="translate({x} {y}) rotate({heading}) translate(-36)">
  <g class="train">
    <path
      class="body"
      fill={body}
      d="M-39-10h25C-5-10 0-5 0 0s-5 10-14 10h-25a3 3 0 0 1-3-3V-7a3 3 0 0 1 3-3z"
    />
    <path class="glass" d="M-14-6.5C-8-6.5-5-3-5 0s-3 6.5-9 6.5q2.5-6.5 0-13z" />
    <path class="roof" stroke={stripe} d="M-36-4h16M-36 4h16" />
  </g>
</g>

<style>
  .train {
    animation: pull-in calc(2 * var(--slow)) var(--ease);
  }
  .body {
    stroke: var(--night);
    stroke-width: 2.5;
  }
  .glass {
    fill: var(--night);
  }
  .roof {
    stroke-width: 3;
    stroke-linecap: round;
  }
  @keyframes pull-in {
    from {
      opacity: 0;
      translate: -30px;
    }
  }
</style>
