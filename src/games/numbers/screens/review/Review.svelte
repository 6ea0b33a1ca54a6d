<!-- Steps through a finished round, and marks the moves at which it went wrong. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ReviewProps } from '../../../../engine/contract/module.ts';
  import type { MessageKey } from '../../../../messages/phrase.ts';
  import { reasonFor } from '../../../../messages/download-failed.ts';
  import { t } from '../../../../messages/t.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import { next, previous } from '../../../../ui/icons.ts';
  import Sample from '../../board/Sample.svelte';
  import { digitsAt, insteadWords, placesAt, reasonWords } from '../../board/words.ts';
  import { COLUMNS, digitsOf, rowCount, rowOf, type Move } from '../../model/cells.ts';
  import { puzzleOf } from '../../model/puzzle.ts';
  import { routeOf } from '../../model/route.ts';
  import { rules } from '../../model/rules.ts';
  import type { Action, Change, State } from '../../model/state.ts';
  import { moveAt, stepsOf } from '../../model/steps.ts';
  import { ask } from '../../solver/ask.ts';
  import { slipsOf, type Slip } from './slips.ts';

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
  const won = $derived(rules.outcome(game)?.verdict === 'won');
  const tallest = $derived(
    steps.reduce((most, { position }) => Math.max(most, rowCount(position.cells)), 2),
  );

  let index = $state(0);
  let slips = $state.raw<Slip[] | 'searching' | Error>('searching');
  let showsBetter = $state(false);

  const step = $derived(steps[index]!);
  const marked = $derived(Array.isArray(slips) ? slips : []);
  const slip = $derived(marked.find((slip) => slip.index === index));
  const better = $derived(showsBetter ? slip?.line[0] : undefined);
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
    ).catch((error: Error) => error);
    if (index === 0 && marked[0]) go(marked[0].index);
  });

  function go(to: number) {
    index = Math.max(0, Math.min(to, last));
    showsBetter = false;
  }

  function caption(): string {
    const { next, position } = step;
    if (better) return insteadWords(position.cells, better);
    const move = { move: index + 1, moves: last };
    if (next?.type === 'pair') {
      return t('numbers.review.pair', { ...move, ...digitsAt(position.cells, next.slots) });
    }
    if (next) return t('numbers.review.tool', { ...move, tool: t(TOOLS[next.type]!) });
    if (won) return t('numbers.review.won');
    return t('numbers.review.ended', { left: digitsOf(position.cells).length });
  }

  function verdict(): string {
    if (slips === 'searching') return t('numbers.searching');
    if (slips instanceof Error) return t(reasonFor(slips, 'numbers.review.failed'));
    if (better && slip?.kind === 'lost') {
      return reasonWords(step.position.cells, moveAt(step)!, slip.line);
    }
    if (better) return t('numbers.review.better');
    if (slip?.kind === 'stars') return t('numbers.review.stars', { most: game.deal.marks![2] });
    if (slip) return t(slip.kind === 'lost' ? 'numbers.review.lost' : 'numbers.review.unknown');
    if (marked.length > 0) return t('numbers.review.marked', { slips: marked.length });
    return t(won ? 'numbers.review.clean' : 'numbers.review.nothing');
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
          {t('numbers.review.places', placesAt(step.position.cells, shown))}
        </span>
      {/if}
    </p>
    <div class="track" dir="ltr">
      <button
        class="button icon"
        aria-label={t('numbers.review.previous')}
        aria-disabled={index === 0}
        onclick={() => go(index - 1)}
      >
        <Icon path={previous} />
      </button>
      <div class="slider">
        <input
          type="range"
          max={last}
          aria-label={t('numbers.review.slider')}
          aria-valuetext={caption()}
          bind:value={() => index, go}
        />
        {#each marked as { index } (index)}<i style:--at={index / last}></i>{/each}
      </div>
      <button
        class="button icon"
        aria-label={t('numbers.review.next')}
        aria-disabled={index === last}
        onclick={() => go(index + 1)}
      >
        <Icon path={next} />
      </button>
    </div>
    <div class="choices">
      {#if marked.length > 0}
        {const ahead = $derived(marked.find((slip) => slip.index > index) ?? marked[0]!)}
        {const leadsToMark = $derived(!slip && marked.length === 1)}
        <button
          class="button"
          aria-disabled={!slip && !leadsToMark}
          onclick={() => (leadsToMark ? go(ahead.index) : (showsBetter = !!slip && !showsBetter))}
        >
          {#if leadsToMark}
            {t('numbers.review.toMark')}
          {:else}
            {t(better ? 'numbers.review.showMine' : 'numbers.review.showBetter')}
          {/if}
        </button>
        {#if marked.length > 1}
          <button class="button" onclick={() => go(ahead.index)}>
            {t('numbers.review.nextMark')}
          </button>
        {/if}
      {/if}
      <button
        class="button"
        aria-disabled={index === last}
        onclick={() => index < last && onplayfrom(actions.slice(0, step.actions))}
      >
        {t('numbers.review.playFrom')}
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
  .choices {
    flex-wrap: wrap;
  }
  .choices > * {
    flex: 1 1 40%;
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
