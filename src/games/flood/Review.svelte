<!-- Steps through a finished game, or through a best solution of its board. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import * as icons from '../../ui/icons.ts';
  import type { Better } from './advice.ts';
  import { ask } from './ask.ts';
  import { playOut } from './board.ts';
  import type { State } from './rules.ts';
  import Timeline from './Timeline.svelte';
  import Tray from './Tray.svelte';
  import { costsText, stepText } from './words.ts';

  let { state: game }: { state: State } = $props();

  const STEP_MS = 900;

  let analysis = $state.raw<Better[]>();
  let failed = $state.raw(false);
  let showsBest = $state.raw(false);
  let step = $state.raw(0);
  let playing = $state.raw(false);

  const boards = $derived(showsBest ? playOut(game.deal.board, game.deal.solution) : game.boards);
  const last = $derived(boards.length - 1);
  const better = $derived((!showsBest && analysis) || []);
  const summary = $derived.by(() => {
    if (showsBest) return 'No solution is shorter.';
    if (analysis) return costsText(analysis);
    return failed ? 'The solver stopped. Close this and try again.' : 'Checking your moves…';
  });

  $effect(() => {
    ask('findBetter', game.deal, game.boards).then(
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
      <button
        class={['button', { primary: showsBest === best }]}
        aria-pressed={showsBest === best}
        onclick={() => show(best)}
      >
        {best ? 'Best solution' : 'Your game'}
      </button>
    {/each}
  </div>
  <div class="picture">
    <Tray board={boards[step]!} start={game.deal.board} advised={better[step]} />
  </div>
  <p role="status">
    <b>{stepText(boards, step, better[step] ?? null)}</b>
    <span class="muted">{summary}</span>
  </p>
  <div class="transport">
    <Timeline {boards} {better} {step} onseek={seek} />
    <div class="row">
      <button
        class="button"
        aria-label="Previous move"
        aria-disabled={step === 0}
        onclick={() => seek(step - 1)}
      >
        <Icon path={icons.previous} />
      </button>
      <button class="button" aria-label={playing ? 'Stop' : 'Play'} onclick={togglePlay}>
        <Icon path={playing ? icons.pause : icons.play} />
      </button>
      <button
        class="button"
        aria-label="Next move"
        aria-disabled={step === last}
        onclick={() => seek(step + 1)}
      >
        <Icon path={icons.next} />
      </button>
    </div>
  </div>
</div>

<style>
  .review {
    display: grid;
    grid-template: auto minmax(150px, 1fr) auto auto / 100%;
    gap: 6px;
    min-height: min(100dvh - 180px, 100vw + 170px, 570px);
  }
  .row {
    display: flex;
    gap: 6px;
  }
  .button {
    flex: 1;
    min-height: 44px;
    padding-inline: 4px;
    font-size: 1rem;
  }
  .picture {
    display: grid;
    place-items: center;
    container-type: size;
  }
  p {
    display: grid;
    align-content: center;
    min-height: 3.75em;
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  .transport {
    display: grid;
    gap: 2px 8px;
  }
  @media (forced-colors: active) {
    .primary {
      border-width: 5px;
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .review {
      --height: min(100dvh - 154px, 240px);
      grid-template: auto 1fr auto / var(--height) minmax(0, 1fr);
      gap: 4px 12px;
      min-height: var(--height);
    }
    .picture {
      grid-area: 1 / 1 / 4;
    }
  }
  @media (orientation: landscape) and (max-height: 350px) {
    .transport {
      grid-template-columns: 1fr auto;
    }
  }
</style>
