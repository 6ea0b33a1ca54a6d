<!-- The board: nine columns that scroll. It keeps what a change touched in view. -->
<script lang="ts" module>
  /** Where each round was scrolled to when its board was put away. */
  const remembered = new Map<string, number>();
</script>

<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import { gridInput } from '../../ui/grid.ts';
  import { prefersStill } from '../../ui/motion.ts';
  import { COLUMNS, rowCount, rowOf, type Cells } from './cells.ts';
  import Row from './Row.svelte';
  import type { State } from './state.ts';
  import { animate } from './view/motion.ts';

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

  let scroller: HTMLElement;
  let grid: HTMLElement;
  // The view is measured in rows, so that it outlasts a resize.
  let top = $state.raw(0);
  let height = 0;
  let rowHeight = 1;
  /** The board stays long enough to scroll this far, even when it has lost the rows for that. */
  let held = 0;
  let shown = untrack(() => game);

  const cells = $derived(game.position.cells);
  const rows = $derived(rowCount(cells));
  const length = $derived(Math.min(rows, WINDOW));
  const first = $derived(Math.max(0, Math.min((Math.floor(top / STEP) - 2) * STEP, rows - length)));
  const hinted = $derived(game.hint === 'generate' ? null : game.hint);

  onMount(() => {
    top = remembered.get(roundId) ?? 0;
    // After a reload, the board opens where the player was last busy.
    let busy = remembered.has(roundId) ? [] : lastTouched(game);
    // The first call comes before the first paint. Measuring any sooner would cost a second layout.
    const observer = new ResizeObserver(() => {
      measure();
      reveal(busy);
      busy = [];
    });
    observer.observe(scroller);
    return () => {
      observer.disconnect();
      remembered.set(roundId, top);
    };
  });

  $effect(() => {
    const before = shown;
    shown = game;
    if (shown.change !== before.change) untrack(() => follow(before.position.cells, shown));
  });

  function measure() {
    rowHeight = grid.getBoundingClientRect().width / COLUMNS || 1;
    height = (scroller.clientHeight - 2 * grid.offsetTop) / rowHeight;
    scrollTo(top);
  }

  function hold(row: number) {
    if (row === held) return;
    held = row;
    scroller.style.setProperty('--held', `${held}`);
  }

  function scrollTo(row: number) {
    top = Math.max(0, row);
    hold(top);
    scroller.scrollTop = top * rowHeight;
  }

  function onscroll() {
    top = Math.max(0, scroller.scrollTop / rowHeight);
    if (top < held) hold(top);
  }

  /** Scrolls as little as shows these slots with a row to spare, or else the first of them. */
  function reveal(slots: readonly number[]) {
    if (slots.length === 0) return;
    const lowest = Math.min(rowOf(slots.at(-1)!) + 2, rows) - height;
    scrollTo(Math.min(Math.max(top, lowest), rowOf(slots[0]!) - 1));
  }

  function lastTouched({ selected, change, past }: State): readonly number[] {
    if (selected !== null) return [selected];
    if (change.type === 'generate') return [past.at(-1)!.cells.length, cells.length - 1];
    return hinted ?? ('slots' in change ? change.slots : []);
  }

  function follow(before: Cells, { change }: State) {
    if (change.type === 'hint' || change.type === 'generate') {
      reveal(lastTouched(game));
    } else if (change.type === 'undo' || change.type === 'rewind') {
      const differs = [...cells].findIndex((digit, slot) => digit !== before[slot]);
      scrollTo(Math.min(top, rows - height));
      if (differs >= 0) reveal([differs]);
    } else if ('rows' in change && change.rows.length > 0) {
      // What is in view stays put, for as long as it fills half the view.
      const above = change.rows.filter((row) => row + 1 <= top).length;
      scrollTo(Math.min(top - above, rows - height / 2));
    }
    if (prefersStill()) return;
    const inView = [...grid.children].slice(top - first, top - first + height + 1);
    animate(inView, Math.floor(top), change, before, cells);
  }

  /** Brings the far end of a long board into the page, before the grid looks for its last cell. */
  function leap({ ctrlKey, key }: KeyboardEvent) {
    if (!ctrlKey || (key !== 'Home' && key !== 'End')) return;
    reveal([key === 'Home' ? 0 : cells.length - 1]);
    flushSync();
  }
</script>

<div class="frame">
  <div class="scroller" bind:this={scroller} {onscroll} onkeydowncapture={leap}>
    <div
      bind:this={grid}
      role="grid"
      aria-label="Numbers board"
      aria-rowcount={rows}
      style="height: calc({rows} * var(--cell)); padding-top: calc({first} * var(--cell))"
      {@attach gridInput(COLUMNS, (slot) => onpick(slot))}
    >
      {#each Array.from({ length }, (_, index) => first + index) as row (row)}
        <Row {cells} {row} selected={game.selected} {hinted} />
      {/each}
    </div>
  </div>
</div>

<style>
  /* Apart from the scroller, whose corners Firefox squares off beside the scrollbar. */
  .frame {
    /* Narrow enough to show the eight rows of an Expert deal, while cells stay easy to tap. */
    width: min(100%, clamp(280px, 110cqh, 660px));
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }
  .scroller {
    position: relative;
    height: 100%;
    padding: 5px;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    scrollbar-gutter: stable;
    container-type: inline-size;
  }
  [role='grid'] {
    --cell: calc(100cqw / 9);
    min-height: calc(100% + var(--held, 0) * var(--cell));
    overflow: clip;
    overflow-clip-margin: 5px;
    /* A dot for each slot that Generate has yet to fill. */
    background: radial-gradient(var(--edge) 1.5px, transparent 2.2px) 0 0 / var(--cell) var(--cell);
  }
</style>
