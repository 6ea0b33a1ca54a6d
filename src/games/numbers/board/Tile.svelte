<!-- One cell's face, which fills a square parent `--cell` wide. Digits that match share a tint. -->
<script lang="ts">
  import { CLEARED, digitAt, isGem, kindAt } from '../model/cells.ts';
  import type { Mark } from './marks.ts';

  let { cell, mark }: { cell: string; mark?: Mark } = $props();

  const digit = $derived(digitAt(cell, 0));
  const gem = $derived(isGem(cell, 0));
</script>

<span class={[mark, { gem, one: digit === 1 }]} data-kind={kindAt(cell, 0)}>
  {#if gem}
    <svg viewBox="1 1 38 38" aria-hidden="true">
      <path d="M9 2h22l8.5 13L20 39.5.5 15z" />
      <path d="M9 2l1.5 13H.5zM31 2l-1.5 13h10zM.5 15h10L20 39.5z" />
    </svg>
  {/if}{#if digit === 1}<b>1</b>{:else if cell !== CLEARED}{digit}{/if}
</span>

<style>
  span {
    --side: calc(var(--cell) * 0.9);
    --ring: calc(var(--cell) * 0.06);
    --colour: 1;
    --fill: hsl(var(--hue) calc(var(--colour) * 82%) 87%);
    --lip: hsl(var(--hue) calc(var(--colour) * 50%) 73%);
    display: block;
    block-size: var(--side);
    margin: 5%;
    border-radius: var(--corner, 24%);
    background: var(--fill);
    box-shadow: inset 0 calc(-1 * var(--ring)) 0 var(--lip);
    color: var(--ink);
    font: var(--bold) calc(var(--cell) * 0.58) / calc(var(--side) - var(--ring)) var(--sign);
    text-align: center;
    pointer-events: none;
  }
  /* Only where it is needed, since each positioned tile is painted and hit-tested apart. */
  .gem,
  .blocking,
  .one {
    position: relative;
  }
  /* Kanit's 1 is much narrower than its stand-in's. Centred like this, it stays put as the font arrives. */
  b {
    position: absolute;
    inset-inline-start: 50%;
    font: inherit;
    translate: calc(-50% * var(--forward));
  }
  :global(:where([data-theme='dark'])) span {
    --fill: hsl(var(--hue) calc(var(--colour) * 32%) 31%);
    --lip: hsl(var(--hue) calc(var(--colour) * 34%) 22%);
  }
  [data-kind='1'] {
    --hue: 8;
  }
  [data-kind='2'] {
    --hue: 208;
  }
  [data-kind='3'] {
    --hue: 140;
    --colour: 0.65;
  }
  [data-kind='4'] {
    --hue: 272;
  }
  [data-kind='5'] {
    --hue: 36;
    --colour: 0.3;
  }
  span[data-kind='0'] {
    background: radial-gradient(closest-side, var(--dot, #3b3a40) 17%, transparent 21%);
    box-shadow: none;
  }
  :global([data-theme='dark']) [data-kind='0'] {
    background: radial-gradient(closest-side, #000 15%, var(--edge) 18% 23%, transparent 27%);
  }
  .selected,
  .hinted,
  .missed,
  .blocking {
    /* Unlike a border, it needs no layout. */
    outline: var(--ring) solid var(--ink);
    outline-offset: calc(-0.5 * var(--ring));
  }
  span.selected,
  span.hinted {
    --fill: var(--gold);
    --lip: transparent;
    color: var(--on-gold);
  }
  .selected {
    border-radius: var(--radius-full);
    animation: lift var(--quick) var(--ease);
  }
  .hinted {
    outline-style: dashed;
    animation: lift var(--slow) var(--ease) 2;
  }
  .missed {
    outline-color: var(--outline);
  }
  .blocking {
    outline-color: var(--bad);
  }
  /* A no-entry sign. */
  .blocking::after {
    content: '';
    position: absolute;
    inset-block-start: -14%;
    inset-inline-end: -10%;
    z-index: 1;
    inline-size: 44%;
    aspect-ratio: 1;
    border-radius: var(--radius-full);
    background:
      linear-gradient(var(--paper) 0 0) center / 62% 20% no-repeat,
      var(--bad);
    forced-color-adjust: none;
    animation: lift var(--brisk) var(--spring);
  }
  span.gem {
    --fill: hsl(var(--hue) calc(var(--colour) * 95%) 72%);
    isolation: isolate;
    background: none;
    box-shadow: none;
    color: var(--on-gold);
    font-size: calc(var(--cell) * 0.52);
    line-height: calc(var(--side) * 0.76);
    forced-color-adjust: none;
  }
  .gem.selected,
  .gem.hinted {
    --fill: var(--gold);
    --rim: 3.5;
    outline: none;
    scale: 1.12;
  }
  .gem.hinted path {
    stroke-dasharray: 6 3;
  }
  svg {
    position: absolute;
    inset: 0;
    z-index: -1;
    inline-size: 100%;
    overflow: visible;
  }
  path {
    fill: var(--fill);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: var(--rim, 1.8);
  }
  path + path {
    fill: var(--on-night);
    stroke: none;
    opacity: 0.45;
  }
  @media (forced-colors: active) {
    span:not(.gem, [data-kind='0']) {
      border: 1px solid;
    }
    span[data-kind='0'] {
      --dot: GrayText;
      forced-color-adjust: none;
    }
  }
  @keyframes lift {
    from {
      scale: 0.84;
    }
  }
</style>
