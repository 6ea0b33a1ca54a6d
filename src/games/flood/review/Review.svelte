<!-- Steps through a finished game, or through a best solution of its board. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import type { ReviewProps } from '../../../ui/game-module.ts';
  import Icon from '../../../ui/Icon.svelte';
  import * as icons from '../../../ui/icons.ts';
  import type { Better } from '../advice.ts';
  import Tray from '../art/Tray.svelte';
  import { ask } from '../ask.ts';
  import { playOut } from '../board.ts';
  import { coloursPlayed, type Action, type State } from '../rules.ts';
  import Timeline from './Timeline.svelte';
  import { costsText, reasonText, stepText } from './words.ts';

  let { state: game, onplayfrom }: ReviewProps<State, Action> = $props();

  const STEP_MS = 900;

  let analysis = $state.raw<Better[]>();
  let failed = $state.raw(false);
  let showsBest = $state.raw(false);
  let step = $state.raw(0);
  let playing = $state.raw(false);

  const { deal } = $derived(game);
  const colours = $derived(showsBest ? deal.solution : coloursPlayed(game));
  const boards = $derived(playOut(deal.board, colours, deal));
  const last = $derived(colours.length);
  const better = $derived((!showsBest && analysis) || []);
  const advised = $derived(better[step] ?? null);
  const summary = $derived.by(() => {
    if (showsBest) return t('pages.flood.review.shortest');
    if (!analysis) return t(failed ? 'pages.flood.review.failed' : 'pages.flood.review.checking');
    return costsText(analysis);
  });

  $effect(() => {
    ask('findBetter', deal, game.boards).then(
      (found) => (analysis = found),
      () => (failed = true),
    );
  });

  function show(best: boolean) {
    showsBest = playing = best;
    step = 0;
  }

  function seek(to: number) {
    playing = false;
    step = Math.max(0, Math.min(to, last));
  }

  function playFromHere() {
    if (step < last)
      onplayfrom(colours.slice(0, step).map((colour) => ({ type: 'paint', colour })));
  }

  function togglePlay() {
    if (!playing && step === last) step = 0;
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (playing = ++step < last), STEP_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="review">
  <div class="row">
    {#each [false, true] as best (best)}
      <button class="button" aria-pressed={showsBest === best} onclick={() => show(best)}>
        {t(best ? 'pages.flood.review.best' : 'pages.flood.review.yours')}
      </button>
    {/each}
  </div>
  <div class="picture">
    <Tray board={boards[step]!} {deal} {advised} />
  </div>
  <p role="status">
    <b>{stepText(boards, deal, step, advised)}</b>
    {#if advised !== null}<span>{reasonText(boards, deal, step, advised)}</span>{/if}
    <span class="summary">{summary}</span>
  </p>
  <div class="transport">
    <Timeline {colours} {better} {step} onseek={seek} />
    <div class="row">
      <div class="row steps" dir="ltr">
        <button
          class="button"
          aria-label={t('pages.flood.review.previous')}
          aria-disabled={step === 0}
          onclick={() => seek(step - 1)}
        >
          <Icon path={icons.previous} />
        </button>
        <button
          class="button"
          aria-label={t(playing ? 'pages.flood.review.stop' : 'pages.flood.review.play')}
          onclick={togglePlay}
        >
          <Icon path={playing ? icons.pause : icons.play} />
        </button>
        <button
          class="button"
          aria-label={t('pages.flood.review.next')}
          aria-disabled={step === last}
          onclick={() => seek(step + 1)}
        >
          <Icon path={icons.next} />
        </button>
      </div>
      <button class="button primary" aria-disabled={step === last} onclick={playFromHere}>
        {t('pages.flood.review.playFrom')}
      </button>
    </div>
  </div>
</div>

<style>
  .review {
    display: grid;
    grid-template: auto minmax(150px, 1fr) auto auto / 100%;
    gap: 6px;
    min-block-size: min(100dvh - 190px, 100vw + 170px, 600px);
  }
  .row {
    display: flex;
    gap: 6px;
  }
  .button {
    flex: 1;
    min-block-size: var(--tap);
    padding: 0 var(--space-1);
    font-size: clamp(var(--text-s), 4.2vmin, var(--text-m));
  }
  [aria-pressed='true'] {
    background: var(--ink);
    color: var(--paper);
  }
  .steps {
    flex: none;
  }
  .steps .button {
    inline-size: var(--tap);
  }
  .picture {
    display: grid;
    place-items: center;
    container-type: size;
  }
  p {
    display: grid;
    align-content: center;
    min-block-size: 5em;
    font: var(--font-small);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  .summary {
    color: var(--muted);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 5px solid;
    }
  }
  @media (--short) {
    .review {
      --height: min(100dvh - 130px, 260px);
      grid-template: auto 1fr auto / var(--height) minmax(0, 1fr);
      gap: 0 var(--space-3);
      min-block-size: var(--height);
    }
    .picture {
      grid-area: 1 / 1 / 4;
    }
    p {
      min-block-size: 0;
      font-size: var(--text-xs);
    }
  }
  /* Half of a split screen: the words stand beside the board, and the buttons keep the width. */
  @media (--portrait) and (height < 480px) {
    .review {
      grid-template: auto minmax(100px, 1fr) auto / 2fr 3fr;
      min-block-size: calc(100dvh - 150px);
    }
    .review > .row,
    .transport {
      grid-column: 1 / -1;
    }
    p {
      font-size: var(--text-xs);
    }
  }
</style>
