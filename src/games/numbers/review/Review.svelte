<!-- Steps through a finished round, and marks the moves at which it went wrong. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import type { ReviewProps } from '../../../ui/game-module.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { next, previous } from '../../../ui/icons.ts';
  import Sample from '../board/Sample.svelte';
  import { COLUMNS, digitsOf, rowCount, rowOf, type Move } from '../cells.ts';
  import { isSolved, puzzleOf } from '../puzzle.ts';
  import { routeOf } from '../route.ts';
  import type { Action, Change, State } from '../state.ts';
  import { ask } from '../view/ask.ts';
  import { digitsAt, placesAt } from '../words.ts';
  import { slipsOf, stepsOf, type Slip } from './steps.ts';

  let { state: game, actions, onplayfrom }: ReviewProps<State, Action> = $props();

  /** A longer board shows this many rows, around the move. */
  const ROWS = 7;
  const TOOLS: Partial<Record<Change['type'], MessageKey>> = {
    generate: 'numbers.generate',
    undo: 'play.undo',
    fifth: 'numbers.fifth',
    shuffle: 'numbers.shuffle',
    rewind: 'numbers.rewind',
  };

  const steps = $derived(stepsOf(game.deal, actions));
  const last = $derived(steps.length - 1);
  const won = $derived(isSolved(game.position));
  const tallest = $derived(
    steps.reduce((most, { position }) => Math.max(most, rowCount(position.cells)), 2),
  );

  let index = $state(0);
  let slips = $state.raw<Slip[] | 'searching' | 'failed'>('searching');
  let showsBetter = $state(false);

  const step = $derived(steps[index]!);
  const marked = $derived(typeof slips === 'string' ? [] : slips);
  const slip = $derived(marked.find((slip) => slip.index === index));
  const better = $derived(showsBetter ? slip?.better : undefined);
  const shown = $derived<Move | null>(
    better ?? (step.next?.type === 'pair' ? step.next.slots : null),
  );

  const picture = $derived.by(() => {
    const { cells, diagonals } = step.position;
    const pair = shown !== 'generate' && shown;
    const around = pair ? Math.floor((rowOf(pair[0]) + rowOf(pair[1]) - ROWS) / 2) + 1 : Infinity;
    const skipped = Math.max(0, Math.min(around, rowCount(cells) - ROWS)) * COLUMNS;
    const route = pair && routeOf(cells, pair, diagonals);
    return {
      cells: cells.slice(skipped, skipped + ROWS * COLUMNS),
      routes: route ? [{ ...route, ends: [pair[0] - skipped, pair[1] - skipped] as const }] : [],
    };
  });

  onMount(async () => {
    slips = await slipsOf(game.deal, steps, won, (position, generates) =>
      ask('quick', puzzleOf(position), generates),
    ).catch(() => 'failed' as const);
    if (index === 0 && marked[0]) go(marked[0].index);
  });

  function go(to: number) {
    index = Math.max(0, Math.min(to, last));
    showsBetter = false;
  }

  function caption(): string {
    const { next, position } = step;
    if (better === 'generate') return t('pages.numbers.review.betterGenerate');
    if (better) return t('pages.numbers.review.betterPair', digitsAt(position.cells, better));
    const move = { move: index + 1, moves: last };
    if (next?.type === 'pair') {
      return t('pages.numbers.review.pair', { ...move, ...digitsAt(position.cells, next.slots) });
    }
    if (next) return t('pages.numbers.review.tool', { ...move, tool: t(TOOLS[next.type]!) });
    if (won) return t('pages.numbers.review.won');
    return t('pages.numbers.review.ended', { left: digitsOf(position.cells).length });
  }

  function verdict(): string {
    if (slips === 'searching') return t('numbers.searching');
    if (slips === 'failed') return t('pages.numbers.review.failed');
    if (better) return t('pages.numbers.review.better');
    if (slip?.kind === 'stars')
      return t('pages.numbers.review.stars', { most: game.deal.marks![2] });
    if (slip)
      return t(slip.kind === 'lost' ? 'pages.numbers.review.lost' : 'pages.numbers.review.unknown');
    if (marked.length > 0) return t('pages.numbers.review.marked', { slips: marked.length });
    return t(won ? 'pages.numbers.review.clean' : 'pages.numbers.review.nothing');
  }
</script>

<div class="review">
  <div class="picture" style:--rows={Math.min(ROWS, tallest)} aria-hidden="true">
    <Sample {...picture} />
  </div>
  <div class="side">
    <p class={{ slipped: slip && !better }} role="status">
      <b>{caption()}</b>
      <span>{verdict()}</span>
      {#if shown && shown !== 'generate'}
        <span class="offscreen">
          {t('pages.numbers.review.places', placesAt(step.position.cells, shown))}
        </span>
      {/if}
    </p>
    <div class="track" dir="ltr">
      <button
        class="button icon"
        aria-label={t('pages.numbers.review.previous')}
        aria-disabled={index === 0}
        onclick={() => go(index - 1)}
      >
        <Icon path={previous} />
      </button>
      <div class="slider">
        <input
          type="range"
          max={last}
          aria-label={t('pages.numbers.review.slider')}
          aria-valuetext={caption()}
          bind:value={() => index, go}
        />
        {#each marked as { index } (index)}<i style:--at={index / last}></i>{/each}
      </div>
      <button
        class="button icon"
        aria-label={t('pages.numbers.review.next')}
        aria-disabled={index === last}
        onclick={() => go(index + 1)}
      >
        <Icon path={next} />
      </button>
    </div>
    <div class="choices">
      {#if marked.length > 0}
        {const ahead = $derived(marked.find((slip) => slip.index > index) ?? marked[0]!)}
        <button
          class="button"
          onclick={() => (slip ? (showsBetter = !showsBetter) : go(ahead.index))}
        >
          {#if slip}{t(
              better ? 'pages.numbers.review.showMine' : 'pages.numbers.review.showBetter',
            )}{:else}{t('pages.numbers.review.toMark')}{/if}
        </button>
      {/if}
      <button
        class="button"
        aria-disabled={index === last}
        onclick={() => index < last && onplayfrom(actions.slice(0, step.actions))}
      >
        {t('pages.numbers.review.playFrom')}
      </button>
    </div>
  </div>
</div>

<style>
  .review,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }
  .picture {
    display: grid;
    place-content: center;
    inline-size: 100%;
    max-block-size: 32vh;
    aspect-ratio: 9 / var(--rows);
    container-type: size;
  }
  p {
    display: grid;
    align-content: center;
    min-block-size: 5.2em;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-s);
    font: var(--font-small);
    text-align: center;
  }
  b {
    font: var(--font-button);
  }
  .slipped {
    background: var(--accent-wash);
  }
  .track,
  .choices {
    display: flex;
    gap: var(--space-2);
  }
  .choices > * {
    flex: 1 1 0;
    padding-inline: var(--space-2);
  }
  .slider {
    position: relative;
    display: grid;
    flex: 1;
  }
  input {
    inline-size: 100%;
    min-block-size: var(--tap);
    accent-color: var(--accent-ink);
  }
  /* A small arrowhead over the place where the slider's thumb would be. */
  i {
    position: absolute;
    inset-block-start: var(--space-1);
    inset-inline-start: calc(2px + var(--at) * (100% - var(--space-4)));
    inline-size: var(--space-3);
    block-size: var(--space-2);
    background: var(--bad);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    forced-color-adjust: none;
  }
  @media (--short) {
    .review {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .picture {
      max-block-size: 56vh;
    }
  }
</style>
