<!-- The way between two cells, as bars over a positioned parent whose cells are `--cell` wide. -->
<script lang="ts">
  import { COLUMNS } from '../model/cells.ts';
  import type { Route } from '../model/route.ts';

  interface Props {
    route: Pick<Route, 'ends' | 'way'>;
    tone: 'clearing' | 'blocked' | 'shown';
    columns?: number;
  }
  let { route, tone, columns = COLUMNS }: Props = $props();

  type Point = [x: number, y: number];

  const centreOf = (slot: number): Point => [
    (slot % columns) + 0.5,
    Math.floor(slot / columns) + 0.5,
  ];

  /** Reading order takes a bar for each row, which runs off the board's side. */
  const bars = $derived.by((): [Point, Point][] => {
    const [from, to] = [centreOf(route.ends[0]), centreOf(route.ends[1])];
    if (route.way !== 'reading') return [[from, to]];
    return Array.from({ length: to[1] - from[1] + 1 }, (_, down) => {
      const y = from[1] + down;
      return [down === 0 ? from : [-0.3, y], y === to[1] ? to : [columns + 0.3, y]];
    });
  });
</script>

{#each bars as [[x, y], [endX, endY]], index (index)}
  <i
    class={tone}
    style:--x={x}
    style:--y={y}
    style:--length={Math.hypot(endX - x, endY - y)}
    style:--index={index}
    style:rotate="{Math.atan2(endY - y, endX - x)}rad"
  ></i>
{/each}

<style>
  i {
    --width: calc(var(--cell) * 0.26);
    position: absolute;
    inset-block-start: calc(var(--y) * var(--cell) - var(--width) / 2);
    inset-inline-start: calc(var(--x) * var(--cell) - var(--width) / 2);
    inline-size: calc(var(--length) * var(--cell) + var(--width));
    block-size: var(--width);
    border-radius: var(--radius-full);
    background: var(--gold);
    transform-origin: calc(var(--width) / 2) 50%;
    forced-color-adjust: none;
  }
  .blocked {
    --width: calc(var(--cell) * 0.16);
    background: var(--bad);
  }
  .clearing {
    opacity: 0;
    animation: draw var(--move) calc(var(--index) * var(--quick) / 2);
  }
  @keyframes draw {
    from {
      opacity: 1;
      scale: 0 1;
    }
    25%,
    70% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
