<!-- The six colour buttons. -->
<script lang="ts">
  import { palette } from './palette.ts';

  interface Props {
    inactive: (colour: number) => boolean;
    advised: number | null;
    onpick: (colour: number) => void;
  }
  let { inactive, advised, onpick }: Props = $props();
</script>

<div role="group" aria-label="Colours">
  {#each palette as { name, fill, ink, symbol }, colour (colour)}
    <button
      class={{ advised: colour === advised }}
      style="background: {fill}"
      aria-label={name}
      aria-disabled={inactive(colour)}
      onclick={() => onpick(colour)}
    >
      <svg class="symbol" viewBox="-10 -10 20 20" aria-hidden="true">
        <path d="M0 0{symbol}" fill={ink} />
      </svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 6px;
  }
  button {
    height: clamp(48px, 8.5vh, 68px);
    border-radius: var(--radius);
    forced-color-adjust: none;
    /* Set at rest too, so that a press needs no layout. */
    scale: 1;
  }
  .symbol {
    display: block;
    width: 100%;
    height: 100%;
  }
  button:active {
    scale: 1.08;
  }
  .advised {
    box-shadow:
      inset 0 0 0 3px var(--paper),
      0 0 0 4px var(--ink);
  }
  @media (orientation: landscape) {
    div {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    button {
      height: clamp(44px, 13vh, 88px);
    }
  }
</style>
