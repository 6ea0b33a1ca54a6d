<!-- One cell's face, which fills a square parent `--cell` wide. Digits that match share a tint. -->
<script lang="ts">
  import { CLEARED, kindAt } from './cells.ts';

  let { digit, mark }: { digit: string; mark?: 'selected' | 'hinted' } = $props();
</script>

<span class={mark} data-kind={kindAt(digit, 0)}>{digit === CLEARED ? '' : digit}</span>

<style>
  span {
    --hue: 0;
    --colour: 1;
    --tone: calc(var(--colour) * 72%) 90%;
    --rim: calc(var(--colour) * 42%) 76%;
    display: block;
    height: calc(var(--cell) * 0.92);
    margin: 4%;
    border: 1px solid hsl(var(--hue) var(--rim));
    border-radius: 20%;
    background: hsl(var(--hue) var(--tone));
    color: var(--ink);
    font: 700 calc(var(--cell) * 0.54) / calc(var(--cell) * 0.92 - 2px) var(--mono);
    text-align: center;
    pointer-events: none;
  }
  :global(:where([data-theme='dark'])) span {
    --tone: calc(var(--colour) * 28%) 28%;
    --rim: calc(var(--colour) * 26%) 38%;
  }
  [data-kind='1'] {
    --hue: 8;
  }
  [data-kind='2'] {
    --hue: 208;
  }
  [data-kind='3'] {
    --hue: 140;
    --colour: 0.7;
  }
  [data-kind='4'] {
    --hue: 272;
  }
  [data-kind='5'] {
    --hue: 36;
    --colour: 0.3;
  }
  [data-kind='0'] {
    border-color: transparent;
    background: #3b3a40;
  }
  :global([data-theme='dark']) [data-kind='0'] {
    border-color: #22252e;
    background: #08090c;
  }
  .selected,
  .hinted {
    --ring: calc(var(--cell) * 0.07);
    border-color: transparent;
    /* Unlike a wider border, it needs no layout. */
    outline: var(--ring) solid var(--ink);
    outline-offset: calc(-0.5 * var(--ring));
    color: #1b1d24;
  }
  .selected {
    border-radius: 50%;
    background: #e5e619;
    animation: lift 0.14s var(--ease);
  }
  .hinted {
    outline-style: dashed;
    background: #f4c430;
    animation: lift 0.3s var(--ease) 3;
  }
  @media (forced-colors: active) {
    [data-kind='0'] {
      border: 1px dotted GrayText;
    }
  }
  @keyframes lift {
    from {
      scale: 0.84;
    }
  }
</style>
