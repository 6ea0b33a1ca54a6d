<!-- A stamp with its perforated edge or, until it is held, the place kept for it in the album. -->
<script lang="ts">
  import type { Slot } from './earned.ts';

  let { stamp, held, entry }: Slot = $props();

  /** One side: a bite in the middle of every eight units. */
  const side = (bites: number, x: number, y: number) =>
    `l${2 * x} ${2 * y}a2 2 0 0 0 ${4 * x} ${4 * y}l${2 * x} ${2 * y}`.repeat(bites);
  const EDGE = `M0 0${side(8, 1, 0)}${side(9, 0, 1)}${side(8, -1, 0)}${side(9, 0, -1)}z`;
</script>

<svg viewBox="-1 -1 66 74" class={{ held }} style:--face={entry?.colour} aria-hidden="true">
  <path class="edge" d={EDGE} />
  <rect x="6" y="6" width="52" height="60" rx="2" />
  <g transform="translate(12 16)">
    <path class="fill" d={stamp.fill} />
    <path class="lines" d={stamp.lines} />
  </g>
</svg>

<style>
  svg {
    display: block;
    inline-size: 100%;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .edge,
  rect,
  .lines {
    fill: none;
  }
  .edge {
    stroke: var(--edge);
  }
  .fill {
    fill: var(--well);
  }
  .lines {
    stroke: var(--outline);
    stroke-width: 2.2;
  }
  .held .edge {
    fill: var(--on-colour);
  }
  .held rect {
    fill: var(--face, var(--night));
  }
  .held .fill {
    fill: var(--gold);
  }
  .held .lines {
    stroke: var(--on-colour);
  }
</style>
