<!-- Steps through a finished duel, and opens at the move on which it turned. -->
<script lang="ts">
  import { reasonFor } from '../../../../messages/download-failed.ts';
  import { t } from '../../../../messages/t.ts';
  import { duelRegions } from '../../board/art/region-art.ts';
  import Tray from '../../board/art/Tray.svelte';
  import ScoreBar from '../../board/duel/ScoreBar.svelte';
  import { moveText, namesOf, scoreText } from '../../board/duel/words.ts';
  import { colourName } from '../../board/palette.ts';
  import { movesOf, seatAt, sourceOf, type DuelState } from '../../model/duel/rules.ts';
  import { ask } from '../../solver/duel/ask.ts';
  import type { TurningPoint } from '../../solver/duel/review.ts';
  import Desk from './Desk.svelte';

  let { game }: { game: DuelState } = $props();

  /** Undefined until the search has answered. */
  let point = $state.raw<TurningPoint | null>();
  let failure = $state.raw<Error>();
  let chosen = $state.raw<number>();

  const { deal, boards } = $derived(game);
  const names = $derived(namesOf(deal));
  const colours = $derived(movesOf(game));
  const step = $derived(chosen ?? point?.move ?? 0);
  const board = $derived(boards[step]!);
  const seat = $derived(seatAt(deal, step));
  const isAtEnd = $derived(step === colours.length);
  const better = $derived(colours.map((_, move) => (move === point?.move ? point.better : null)));
  const reason = $derived(
    point?.move === step
      ? t('flood.duel.review.better', {
          colour: colourName(point.better),
          result: point.result ?? 'unknown',
        })
      : null,
  );
  const summary = $derived.by(() => {
    if (point) return t('flood.duel.review.turned', { move: point.move + 1 });
    if (failure) return t(reasonFor(failure, 'flood.review.failed'));
    return t(point === null ? 'flood.duel.review.none' : 'flood.review.checking');
  });

  $effect(() => {
    ask('findTurningPoint', game).then(
      (found) => (point = found),
      (error) => (failure = error),
    );
  });
</script>

<Desk
  {colours}
  {better}
  {step}
  onseek={(to) => (chosen = to)}
  caption={isAtEnd ? scoreText(board, names) : moveText(game, step, names)}
  {reason}
  {summary}
>
  {#snippet top()}<ScoreBar {board} {names} toPlay={isAtEnd ? undefined : seat} />{/snippet}
  {#snippet picture()}
    <Tray
      {board}
      deal={{ board: deal.board, ...sourceOf(board, seat) }}
      regions={duelRegions(board)}
      advised={better[step]}
    />
  {/snippet}
  {#snippet action()}
    <button class="button primary" aria-disabled={!point} onclick={() => (chosen = undefined)}>
      {t('flood.duel.review.point')}
    </button>
  {/snippet}
</Desk>
