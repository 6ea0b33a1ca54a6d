<!-- A won board: a tick, and a ring of digits with each one opposite its partner. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { tick } from '../../../ui/icons.ts';
  import { asGem } from '../model/cells.ts';
  import Tile from './Tile.svelte';

  let { gems = false, live }: { gems?: boolean; live: boolean } = $props();

  const DIGITS = [1, 2, 3, 4, 5, 9, 8, 7, 6, 5];
</script>

<div class={['finale', { live }]} aria-hidden="true">
  {#each DIGITS as digit, index (index)}
    <div class="digit" style:--index={index}><Tile cell={gems ? asGem(digit) : `${digit}`} /></div>
  {/each}
  <div class="tick"><Icon path={tick} /></div>
</div>

<style>
  .finale {
    --cell: min(16cqmin, 56px);
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .digit,
  .tick {
    grid-area: 1 / 1;
  }
  .digit {
    --turn: calc(var(--index) * 36deg);
    inline-size: var(--cell);
    block-size: var(--cell);
    transform: rotate(var(--turn)) translateY(calc(-2.4 * var(--cell)))
      rotate(calc(-1 * var(--turn)));
  }
  .tick {
    display: grid;
    place-items: center;
    inline-size: calc(2.3 * var(--cell));
    aspect-ratio: 1;
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
  }
  .tick :global(svg) {
    inline-size: 64%;
    block-size: 64%;
  }
  .live .digit {
    animation: burst var(--slow) var(--spring) calc(var(--brisk) + var(--index) * var(--quick) / 6)
      backwards;
  }
  .live .tick {
    animation: stamp var(--slow) var(--spring) var(--brisk) backwards;
  }
  @keyframes burst {
    from {
      transform: rotate(calc(var(--turn) - 50deg)) translateY(0) rotate(calc(-1 * var(--turn)));
      scale: 0;
    }
  }
  @keyframes stamp {
    from {
      scale: 0;
    }
  }
</style>
