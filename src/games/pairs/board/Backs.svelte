<!-- The backs of many tiles, and the gaps that others have left, as one drawing. -->
<script lang="ts">
  import { CELL, stamps } from '../../../ui/shapes.ts';

  interface Props {
    columns: number;
    rows: number;
    down: readonly number[];
    /** Those of `down` that wear an eye. */
    eyed?: readonly number[];
    gaps?: readonly number[];
  }
  let { columns, rows, down, eyed = [], gaps = [] }: Props = $props();

  const TILE = 'm-6.2-9.2h12.4q3 0 3 3v12.4q0 3-3 3h-12.4q-3 0-3-3v-12.4q0-3 3-3';
  const LIP = 'm-9.2 5.4q0 3 3 3h12.4q3 0 3-3v.8q0 3-3 3h-12.4q-3 0-3-3';
  const MOTIF = 'm-9.2-.4h6.5a2.7 2.7 0 0 1 5.4 0h6.5m-11.9 0a2.7 2.7 0 0 0 5.4 0';
  const EYE = 'm-4.6-.4q4.6-5.4 9.2 0q-4.6 5.4-9.2 0zm4.1 0a.5.5 0 1 1 0 .01z';

  const plain = $derived(down.filter((tile) => !eyed.includes(tile)));
  const watched = $derived(down.filter((tile) => eyed.includes(tile)));
</script>

<svg viewBox="0 0 {columns * CELL} {rows * CELL}">
  <path class="gap" d={stamps(gaps, columns, TILE)} />
  <path class="back" d={stamps(down, columns, TILE)} />
  <path class="lip" d={stamps(down, columns, LIP)} />
  <path class="motif" d={stamps(plain, columns, MOTIF)} />
  <path class="motif eye" d={stamps(watched, columns, EYE)} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
  }
  .gap {
    fill: var(--well);
    fill-opacity: 0.55;
  }
  .back {
    fill: color-mix(in srgb, #2b2745, #8079ad calc(var(--lift) * 0.6));
  }
  .lip {
    fill: #0005;
  }
  .motif {
    fill: none;
    stroke: var(--livery, #a48be4);
    stroke-width: 1.25;
    stroke-linejoin: round;
  }
  .eye {
    stroke: #d9cdfa;
    stroke-width: 1.1;
  }
  @media (forced-colors: active) {
    .back {
      fill: Canvas;
    }
    .back,
    .motif {
      stroke: CanvasText;
    }
    .gap {
      fill: none;
    }
  }
</style>
