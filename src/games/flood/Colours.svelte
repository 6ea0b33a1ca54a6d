<!-- The six colour buttons. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { hint } from '../../ui/icons.ts';
  import { palette } from './palette.ts';
  import Swatch from './Swatch.svelte';

  interface Props {
    inactive: (colour: number) => boolean;
    advised: number | null;
    onpick: (colour: number) => void;
  }
  let { inactive, advised, onpick }: Props = $props();
</script>

<div role="group" aria-label="Colours">
  {#each palette as { name }, colour (name)}
    <button
      class={{ advised: colour === advised }}
      aria-label={name}
      aria-disabled={inactive(colour)}
      onclick={() => onpick(colour)}
    >
      <Swatch {colour} />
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
    transition:
      scale 0.12s,
      opacity 0.12s;
  }
  button:active {
    scale: 0.92;
  }
  .advised {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 5px var(--ink);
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
    forced-color-adjust: none;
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
