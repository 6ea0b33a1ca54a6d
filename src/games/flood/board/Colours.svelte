<!-- A button for each colour in play. One that has left the board is drawn hollow. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { colourName, palette } from './palette.ts';

  interface Props {
    colours: number[];
    inactive: (colour: number) => boolean;
    gone: (colour: number) => boolean;
    advised?: number | null;
    /** Whose they are, where two players each have their own. */
    label?: string;
    onpick: (colour: number) => void;
  }
  let { colours, inactive, gone, advised, label, onpick }: Props = $props();
</script>

<div
  role="group"
  data-quick
  dir="ltr"
  aria-label={label ?? t('flood.colours')}
  style:--count={colours.length}
>
  {#each colours as colour (colour)}
    {const { fill, ink, symbol } = palette[colour]!}
    <button
      class={{ advised: colour === advised, gone: gone(colour) }}
      style="--fill: {fill}; --symbol: {ink}"
      aria-label={colourName(colour)}
      aria-disabled={inactive(colour)}
      onclick={() => onpick(colour)}
    >
      <svg class="symbol" viewBox="-10 -10 20 20" aria-hidden="true"><path d="M0 0{symbol}" /></svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    display: flex;
    flex: 1 1 0;
    min-inline-size: 0;
    block-size: clamp(48px, 8.5vh, 72px);
    border-radius: var(--radius);
    background: var(--fill);
    box-shadow: var(--shadow-key);
    fill: var(--symbol);
    forced-color-adjust: none;
  }
  svg {
    inline-size: 100%;
    block-size: 100%;
  }
  /* A press must not shrink it, or a finger on its edge would lift outside it. */
  button:active {
    box-shadow: inset 0 0 0 100px var(--pressed);
  }
  /* The region's own colour is a key that is held down. */
  button[aria-disabled='true'] {
    box-shadow: none;
  }
  .gone[aria-disabled='false'] {
    background: none;
    box-shadow: inset 0 0 0 2px var(--fill);
    fill: none;
    stroke: var(--muted);
    stroke-width: 0.7;
    stroke-linejoin: round;
  }
  .advised {
    box-shadow:
      inset 0 0 0 2px var(--paper),
      0 0 0 3px var(--ink);
  }
  @media (--portrait) and (height < 480px) {
    div {
      gap: var(--space-1);
    }
    button {
      flex-basis: 40%;
      block-size: max(var(--tap), 13vh);
    }
  }
  @media (--landscape) {
    button {
      flex-basis: 30%;
      block-size: clamp(var(--tap), 12vh, 88px);
    }
    /* Two rows of two look better than three and one. */
    [style*='--count: 4'] button {
      flex-basis: 40%;
    }
  }
</style>
