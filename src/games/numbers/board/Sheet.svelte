<!--
  The board: nine columns on squared paper. A short board sits low, near the thumb, and a long one
  scrolls. It keeps what a change touched in view.
-->
<script lang="ts" module>
  /** Where each round was scrolled to when its board was put away. */
  const remembered = new Map<string, number>();
</script>

<script lang="ts">
  import { flushSync, onMount, untrack, type ComponentProps } from 'svelte';
  import { on } from 'svelte/events';
  import { t } from '../../../messages/t.ts';
  import { gridInput } from '../../../ui/grid.ts';
  import { prefersStill } from '../../../ui/motion.ts';
  import Pointer from '../../../ui/Pointer.svelte';
  import { columnOf, COLUMNS, generate, rowCount, rowOf } from '../model/cells.ts';
  import { isSolved } from '../model/puzzle.ts';
  import { POINTS, type State } from '../model/state.ts';
  import Copies from './Copies.svelte';
  import Finale from './Finale.svelte';
  import { framingOf } from './framing.ts';
  import { guidedMove, hintedRoute, marksOf, nearMiss } from './marks.ts';
  import { animate } from './motion.ts';
  import Path from './Path.svelte';
  import Row from './Row.svelte';
  import Trail from './Trail.svelte';

  interface Props {
    roundId: string;
    game: State;
    over: boolean;
    onpick: (slot: number) => void;
  }
  let { roundId, game, over, onpick }: Props = $props();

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
  let trail = $state.raw<{ props: ComponentProps<typeof Trail>; lead: number } | null>(null);
  const openedOver = untrack(() => over);

  const deal = $derived(game.deal);
  const { margin, rows: wanted } = $derived(framingOf(game));
  const columns = $derived(COLUMNS - 2 * margin);
  /** The panel may hide columns that a Generate would fill, so a picture below it shows them. */
  const showsCopies = $derived(!!game.position.generates && !over);
  const cells = $derived(game.position.cells);
  const rows = $derived(rowCount(cells));
  const length = $derived(Math.min(rows, WINDOW));
  const first = $derived(Math.max(0, Math.min((Math.floor(top / STEP) - 2) * STEP, rows - length)));
  const marks = $derived(marksOf(game));
  const hinted = $derived(hintedRoute(game));
  const missed = $derived(nearMiss(game));
  const won = $derived(isSolved(game.position));
  const locked = $derived(over || game.position.pairs === 0);
  const pointed = $derived.by(() => {
    const move = guidedMove(game);
    return move && move !== 'generate' ? move[game.selected === move[0] ? 1 : 0] : null;
  });

  /** The empty rows above a short board. The styles' `--lead` is the same, from the first frame. */
  function leadOf(rows: number): number {
    const spare = Math.max(0, height - rows);
    return spare - Math.min(1.5, spare / 2);
  }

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
    // A scroll is reported a frame late, when a listener in the markup would outlast the board.
    const stopListening = on(scroller, 'scroll', onscroll);
    return () => {
      observer.disconnect();
      stopListening();
      remembered.set(roundId, top);
    };
  });

  $effect(() => {
    const before = shown;
    shown = game;
    if (shown.change !== before.change) untrack(() => follow(before));
  });

  const cellSize = () => grid.getBoundingClientRect().width / columns || 1;

  function measure() {
    rowHeight = cellSize();
    height = (scroller.clientHeight - 2 * grid.offsetTop) / rowHeight;
    scrollTo(top);
  }

  function hold(row: number) {
    if (row === held) return;
    held = row;
    scroller.style.setProperty('--held', `${held}`);
  }

  function scrollTo(row: number) {
    top = rows > height ? Math.max(0, row) : 0;
    hold(top);
    scroller.scrollTop = top * rowHeight;
  }

  function onscroll() {
    // A resize that has not been measured yet has moved it, and `measure` will put it back.
    if (Math.abs(cellSize() - rowHeight) > 0.5) return;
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
    return hinted?.ends ?? ('slots' in change ? change.slots : []);
  }

  /** Scrolls to what the latest change touched. */
  function keepInView(before: string) {
    const { change } = game;
    if (change.type === 'hint' || change.type === 'generate') {
      reveal(lastTouched(game));
    } else if (change.type === 'undo' || change.type === 'rewind') {
      const differs = [...cells].findIndex((cell, slot) => cell !== before[slot]);
      scrollTo(Math.min(top, rows - height));
      if (differs >= 0) reveal([differs]);
    } else if ('rows' in change && change.rows.length > 0) {
      // What is in view stays put, for as long as it fills half the view.
      const above = change.rows.filter((row) => row + 1 <= top).length;
      scrollTo(Math.min(top - above, rows - height / 2));
    }
  }

  function follow({ position: before }: State) {
    const { change } = game;
    // A puzzle's Generate widens the panel, and what follows must go by its new size.
    if (!deal.scored && before.generates !== game.position.generates) measure();
    const was = { top, lead: leadOf(rowCount(before.cells)) };
    keepInView(before.cells);
    if (prefersStill()) return;

    const lead = leadOf(rows);
    const shift = was.lead - was.top - (lead - top);
    const inView = [...grid.children].slice(top - first, top - first + height + 2);
    animate({ rows: inView, top: Math.floor(top), shift }, change, before.cells, cells);
    if (change.type === 'pair' || change.type === 'fifth') {
      const slots = change.slots.filter((slot) => Math.abs(rowOf(slot) - was.top) <= height + 1);
      const reward = deal.scored ? t('numbers.reward', { points: POINTS.row }) : '';
      trail = { props: { before, change, slots, reward, margin }, lead: lead + shift };
    } else if (before.cells !== cells) {
      trail = null;
    }
  }

  /** Ctrl+Home and Ctrl+End lead to cells that a long board must first bring into the page. */
  function leap({ ctrlKey, key }: KeyboardEvent) {
    if (!ctrlKey || (key !== 'Home' && key !== 'End')) return;
    reveal([key === 'Home' ? 0 : cells.length - 1]);
    flushSync();
    const inPage = [...grid.querySelectorAll<HTMLElement>('[role=gridcell]')];
    inPage.at(key === 'Home' ? 0 : -1)?.focus();
  }

  const inCells = (count: number) => `calc(${count} * var(--cell))`;
  const belowLead = (count: number) => `calc(var(--lead) + ${inCells(count)})`;
</script>

<div
  class={['sheet', { fitted: !deal.scored, foretold: showsCopies }]}
  style:--wanted={wanted}
  style:--rows={rows}
  style:--columns={columns}
>
  <div class={['frame', { won, aslant: deal.diagonals, live: !openedOver }]} dir="ltr">
    <div class="scroller" bind:this={scroller} onkeydowncapture={leap}>
      <div class="page">
        <div class="layer paper" style:block-size={belowLead(rows)} aria-hidden="true">
          <div style:translate="{inCells(-margin)} var(--lead)">
            {#if hinted}<Path route={hinted} tone="shown" />{/if}
            {#if missed}<Path route={missed} tone="blocked" />{/if}
          </div>
        </div>
        <div
          bind:this={grid}
          role="grid"
          aria-label={t('numbers.board')}
          aria-rowcount={rows}
          style:block-size={belowLead(rows)}
          style:padding-block-start={belowLead(first)}
          {@attach gridInput(COLUMNS, (slot) => onpick(slot))}
        >
          {#each Array.from({ length }, (_, index) => first + index) as row (row)}
            <Row {cells} {row} {marks} {locked} {margin} hinted={hinted?.ends} />
          {/each}
        </div>
        <div class="layer" style:block-size={belowLead(rows)} aria-hidden="true">
          {#if trail}
            {#key trail}
              <div style:translate="{inCells(-margin)} {inCells(trail.lead)}">
                <Trail {...trail.props} />
              </div>
            {/key}
          {/if}
          {#if pointed !== null}
            <Pointer
              x={inCells(columnOf(pointed) - margin + 0.5)}
              y={belowLead(rowOf(pointed) + 0.5)}
              size={inCells(0.98)}
            />
          {/if}
        </div>
      </div>
    </div>
    {#if won}<Finale gems={deal.gems} live={!openedOver} />{/if}
  </div>
  {#if showsCopies}<div class="copies">
      <Copies {cells} rows={rowCount(generate(deal.cells) ?? cells)} />
    </div>{/if}
</div>

<style>
  .sheet {
    --below: 0px;
    --tall: calc(100cqh - var(--below));
    display: grid;
    place-content: center;
    justify-items: center;
  }
  .copies {
    display: none;
    inline-size: 100cqw;
    block-size: var(--below);
  }
  @container (height > 250px) {
    .foretold {
      --below: min(40cqh, 200px);
    }
    .copies {
      display: block;
    }
  }
  /* Apart from the scroller, whose corners Firefox squares off beside the scrollbar. */
  .frame {
    /* Narrow enough to show `--wanted` rows, while cells stay easy to tap. */
    --wide: min(
      100cqw,
      clamp(
        31px * var(--columns),
        0.98 * var(--tall) * var(--columns) / var(--wanted),
        100px * var(--columns)
      ),
      660px
    );
    position: relative;
    inline-size: var(--wide);
    block-size: var(--tall);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow-card);
    container-type: size;
  }
  .fitted .frame {
    block-size: min(var(--tall), var(--wide) * var(--wanted) / var(--columns) + var(--space-1));
  }
  .scroller {
    block-size: 100%;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    scrollbar-gutter: stable;
  }
  /* Paths and moving rows end at its edge. The padding leaves room for rings and signs. */
  .page {
    position: relative;
    padding: var(--space-1);
    overflow: clip;
    container-type: inline-size;
  }
  [role='grid'],
  .layer {
    --cell: calc(100cqw / var(--columns));
    --view: calc(100cqh - 2 * var(--space-1));
    --spare: max(0px, var(--view) - var(--rows) * var(--cell));
    --lead: calc(var(--spare) - min(1.5 * var(--cell), var(--spare) / 2));
    min-block-size: calc(var(--view) + var(--held, 0) * var(--cell));
  }
  [role='grid'] {
    position: relative;
  }
  .layer {
    position: absolute;
    inset-block-start: var(--space-1);
    inset-inline: var(--space-1);
    pointer-events: none;
  }
  .paper {
    --rule: color-mix(in srgb, var(--edge) 40%, transparent);
    --stripe: transparent calc(50% - 0.6px), var(--rule) 0 calc(50% + 0.6px), transparent 0;
    background-image: linear-gradient(var(--stripe)), linear-gradient(90deg, var(--stripe));
    background-position-y: var(--lead);
    background-size: var(--cell) var(--cell);
  }
  /* The paper is ruled the ways that a pair can run. */
  .aslant .paper {
    --rule: color-mix(in srgb, var(--edge) 70%, transparent);
    background-image: linear-gradient(45deg, var(--stripe)), linear-gradient(-45deg, var(--stripe));
  }
  .aslant [role='grid'] {
    --corner: 38%;
  }
  .won [role='grid'] {
    opacity: 0;
  }
  .won.live [role='grid'] {
    transition: opacity var(--brisk) var(--brisk);
  }
</style>
