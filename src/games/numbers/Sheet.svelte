<!-- The board: nine columns that scroll. It keeps what a change touched in view. -->
<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import { gridInput } from '../../ui/grid.ts';
  import { COLUMNS, rowCount, rowOf, type Cells } from './cells.ts';
  import Row from './Row.svelte';
  import type { State } from './state.ts';
  import Traces from './Traces.svelte';
  import { closeGaps, ripple, rowsBetween } from './view/motion.ts';
  import { Viewport, wasSeen } from './view/viewport.svelte.ts';

  interface Props {
    roundId: string;
    game: State;
    onpick: (slot: number) => void;
  }
  let { roundId, game, onpick }: Props = $props();

  /** A board of up to this many rows is in the page whole, and a longer one around the view. */
  const WINDOW = 60;
  /** The window moves this many rows at a time, and keeps at least twice that above the view. */
  const STEP = 8;

  const view = new Viewport();
  let scroller: HTMLElement;
  let sheet: HTMLElement;
  let grid: HTMLElement;

  const cells = $derived(game.position.cells);
  const rows = $derived(rowCount(cells));
  const length = $derived(Math.min(rows, WINDOW));
  const first = $derived(
    Math.max(0, Math.min((Math.floor(view.top / STEP) - 2) * STEP, rows - length)),
  );
  const drawn = $derived(Array.from({ length }, (_, index) => first + index));
  const hinted = $derived(game.hint === 'generate' ? null : game.hint);

  const opened = untrack(() => game);
  let shown = opened;

  onMount(() => {
    const stop = view.watch(scroller, sheet, roundId);
    // After a reload, the board opens where the player was last busy.
    if (!wasSeen(roundId)) reveal(lastTouched(opened));
    return stop;
  });

  $effect(() => {
    const before = shown;
    shown = game;
    if (shown.change !== before.change) untrack(() => follow(before.position.cells, shown));
  });

  function lastTouched({ selected, change, past }: State): readonly number[] {
    if (selected !== null) return [selected];
    if (change.type === 'generate') return [past.at(-1)!.cells.length, cells.length - 1];
    return hinted ?? ('slots' in change ? change.slots : []);
  }

  function reveal(slots: readonly number[]) {
    if (slots.length > 0) view.reveal(rowOf(slots[0]!), rowOf(slots.at(-1)!), rows);
  }

  const inView = () => rowsBetween(grid, view.top, view.top + view.height);

  function follow(before: Cells, { change }: State) {
    if (change.type === 'hint' || change.type === 'generate') reveal(lastTouched(game));
    if (change.type === 'undo' || change.type === 'rewind') {
      const differs = [...cells].findIndex((digit, slot) => digit !== before[slot]);
      view.fit(rows);
      if (differs >= 0) reveal([differs]);
    }
    if (!('rows' in change)) {
      if (before !== cells) ripple(inView(), before, cells);
    } else if (change.rows.length > 0) {
      const inSight = change.rows.filter((row) => row + 1 > view.top);
      const above = change.rows.length - inSight.length;
      view.hold(rows, above);
      closeGaps(
        inView(),
        inSight.map((row) => row - above),
      );
    }
  }

  /** Brings the far end of a long board into the page, before the grid looks for its last cell. */
  function leap({ ctrlKey, key }: KeyboardEvent) {
    if (!ctrlKey || (key !== 'Home' && key !== 'End')) return;
    reveal([key === 'Home' ? 0 : cells.length - 1]);
    flushSync();
  }
</script>

<div class="scroller" bind:this={scroller} onkeydowncapture={leap}>
  <div class="sheet" bind:this={sheet} style:height="calc({rows} * var(--cell))">
    <div
      bind:this={grid}
      role="grid"
      aria-label="Numbers board"
      aria-rowcount={rows}
      aria-colcount={COLUMNS}
      style:padding-top="calc({first} * var(--cell))"
      {@attach gridInput(COLUMNS, (slot) => onpick(slot))}
    >
      {#each drawn as row (row)}
        <Row {cells} {row} selected={game.selected} {hinted} />
      {/each}
    </div>
    {#key game.change}
      {#if game.change !== opened.change}<Traces state={game} />{/if}
    {/key}
  </div>
</div>

<style>
  .scroller {
    position: relative;
    /* Never so wide that the eight rows of an Expert deal need scrolling. */
    width: min(100%, 110cqh, 660px);
    height: 100%;
    padding: 5px;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    scrollbar-gutter: stable;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    container-type: inline-size;
  }
  :global([data-theme='dark']) .scroller {
    background: var(--paper);
  }
  .sheet {
    --cell: calc(100cqw / 9);
    position: relative;
    overflow: clip;
    overflow-clip-margin: 5px;
    /* A dot for each slot that Generate has yet to fill. */
    background: radial-gradient(var(--edge) 1.5px, transparent 2.2px) 0 0 / var(--cell) var(--cell);
  }
</style>
