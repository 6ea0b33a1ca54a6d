<!-- What a change leaves over the board for a moment: digits that go, rows that go, or a miss. -->
<script lang="ts">
  import { COLUMNS, rowOf } from './cells.ts';
  import { POINTS, type State } from './state.ts';
  import Tile from './Tile.svelte';

  let { state }: { state: State } = $props();

  const change = $derived(state.change);
</script>

<div aria-hidden="true">
  {#if 'slots' in change}
    {#each change.slots as slot (slot)}
      <div
        class={['cell', change.type === 'miss' ? 'missed' : 'gone']}
        style="--row: {rowOf(slot)}; --column: {slot % COLUMNS}"
      >
        {#if change.type !== 'miss'}<Tile digit={state.past.at(-1)!.cells[slot]!} />{/if}
      </div>
    {/each}
  {/if}
  {#each 'rows' in change ? change.rows : [] as row (row)}
    <div class="row" style="--row: {row}">+{POINTS.row}</div>
  {/each}
</div>

<style>
  .cell,
  .row {
    position: absolute;
    top: calc(var(--row) * var(--cell));
    z-index: 2;
    height: var(--cell);
    border-radius: calc(var(--cell) / 5);
    opacity: 0;
    pointer-events: none;
  }
  .cell {
    left: calc(var(--column) * var(--cell));
    width: var(--cell);
  }
  .gone {
    animation: go 0.26s ease-in;
  }
  .missed {
    border: 3px solid var(--bad);
    animation: miss 0.45s;
  }
  .row {
    display: grid;
    place-items: center;
    width: 100%;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 calc(var(--cell) / 2) / 1 var(--mono);
    transform-origin: top;
    animation: fold 0.3s ease-in;
  }
  @keyframes go {
    0%,
    30% {
      opacity: 1;
    }
    30% {
      scale: 1.12;
    }
    to {
      scale: 0.2;
    }
  }
  @keyframes miss {
    0%,
    75% {
      opacity: 1;
    }
    15%,
    45% {
      translate: -3px;
    }
    30%,
    60% {
      translate: 3px;
    }
  }
  @keyframes fold {
    0%,
    45% {
      opacity: 1;
      scale: 1;
    }
    to {
      opacity: 1;
      scale: 1 0;
    }
  }
</style>
