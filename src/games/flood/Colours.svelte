<!-- The six colour buttons. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { hint } from '../../ui/icons.ts';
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
      style:background={fill}
      aria-label={name}
      aria-disabled={inactive(colour)}
      onclick={() => onpick(colour)}
    >
      <svg class="symbol" viewBox="-10 -10 20 20" aria-hidden="true">
        <path d="M0 0{symbol}" fill={ink} />
      </svg>
      {#if colour === advised}<span><Icon path={hint} size={16} /></span>{/if}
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
    position: relative;
    height: clamp(48px, 8.5vh, 68px);
    border-radius: var(--radius);
    forced-color-adjust: none;
    transition:
      scale 0.12s,
      opacity 0.12s;
  }
  .symbol {
    display: block;
    width: 100%;
    height: 100%;
  }
  button:active {
    scale: 0.92;
  }
  .advised {
    box-shadow:
      inset 0 0 0 2px var(--paper),
      0 0 0 3px var(--ink);
  }
  span {
    position: absolute;
    top: -10px;
    left: calc(50% - 12px);
    display: flex;
    padding: 4px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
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
