<!-- Steps through a finished game, or through a best solution of its board. -->
<script lang="ts">
  import type { ReviewProps } from '../../../../engine/contract/module.ts';
  import { reasonFor } from '../../../../messages/download-failed.ts';
  import { t } from '../../../../messages/t.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import * as icons from '../../../../ui/icons.ts';
  import Tray from '../../board/art/Tray.svelte';
  import { answerText, reasonText } from '../../board/explain.ts';
  import { colourName } from '../../board/palette.ts';
  import { playOut } from '../../model/board.ts';
  import { coloursPlayed, type Action, type State } from '../../model/rules.ts';
  import type { Better } from '../../solver/advice.ts';
  import { ask } from '../../solver/ask.ts';
  import Desk from './Desk.svelte';
  import { costsText, stepText } from './words.ts';

  let { state: game, onplayfrom }: Omit<ReviewProps<State, Action>, 'actions'> = $props();

  const STEP_MS = 900;

  let analysis = $state.raw<Better[]>();
  let failure = $state.raw<Error>();
  let showsBest = $state.raw(false);
  let step = $state.raw(0);
  let playing = $state.raw(false);

  const { deal } = $derived(game);
  const colours = $derived(showsBest ? deal.solution : coloursPlayed(game));
  const boards = $derived(playOut(deal.board, colours, deal));
  const last = $derived(colours.length);
  const better = $derived((!showsBest && analysis) || []);
  const advised = $derived(better[step] ?? null);
  const isLook = $derived(deal.variant === 'second-look');
  /** The key moment, while the best solution stands at it. */
  const key = $derived(showsBest && deal.key?.move === step ? deal.key : undefined);
  const playable = $derived(step < (isLook ? 1 : last));

  const caption = $derived.by(() => {
    if (isLook && !showsBest && step === last) return answerText(game);
    if (!key) return stepText(boards, deal, step, advised);
    const names = { better: colourName(colours[step]!), worse: colourName(key.tempting) };
    return `${t('flood.key.title', { move: step + 1 })} ${t('flood.key.missed', names)}`;
  });
  const reason = $derived.by(() => {
    if (key) return reasonText(boards[step]!, deal, key.tempting, colours[step]!);
    return advised === null ? null : reasonText(boards[step]!, deal, colours[step]!, advised);
  });
  const summary = $derived.by(() => {
    if (showsBest) return t('flood.review.shortest');
    if (!analysis)
      return t(failure ? reasonFor(failure, 'flood.review.failed') : 'flood.review.checking');
    return costsText(analysis);
  });

  $effect(() => {
    ask('findBetter', deal, game.boards).then(
      (found) => (analysis = found),
      (error) => (failure = error),
    );
  });

  function show(best: boolean) {
    showsBest = playing = best;
    step = 0;
  }

  function seek(to: number) {
    playing = false;
    step = to;
  }

  function playFromHere() {
    if (playable) onplayfrom(colours.slice(0, step).map((colour) => ({ type: 'paint', colour })));
  }

  function togglePlay() {
    if (!playing && step === last) step = 0;
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (playing = ++step < last && !key), STEP_MS);
    return () => clearInterval(timer);
  });
</script>

<Desk {colours} {better} {step} onseek={seek} {caption} {reason} {summary}>
  {#snippet top()}
    {#each [false, true] as best (best)}
      <button class="button" aria-pressed={showsBest === best} onclick={() => show(best)}>
        {t(best ? 'flood.review.best' : 'flood.review.yours')}
      </button>
    {/each}
  {/snippet}
  {#snippet picture()}<Tray
      board={boards[step]!}
      {deal}
      advised={key?.right[0] ?? advised}
    />{/snippet}
  {#snippet middle()}
    <button
      class="button"
      aria-label={t(playing ? 'flood.review.stop' : 'flood.review.play')}
      onclick={togglePlay}
    >
      <Icon path={playing ? icons.pause : icons.play} />
    </button>
  {/snippet}
  {#snippet action()}
    <button class="button primary" aria-disabled={!playable} onclick={playFromHere}>
      {t('flood.review.playFrom')}
    </button>
  {/snippet}
</Desk>
