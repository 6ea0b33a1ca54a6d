<!-- The face of the board in Departures: its trains, then the questions, then the answers marked. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import type { Board } from '../../model/departures.ts';
  import type { State } from '../../model/rules.ts';
  import type { Beat } from '../../model/showing.ts';
  import { rowsOf } from './rows.ts';
  import Rows from './Rows.svelte';
  import { spokenAnswers, spokenTrains } from './words.ts';

  interface Props {
    game: State;
    board: Board;
    /** The trains that are in sight, if any. The rest are left out of the page. */
    beat: Beat | null;
    moving: boolean;
  }
  let { game, board, beat, moving }: Props = $props();

  const { phase } = $derived(game);
  const label = $derived.by(() => {
    if (phase === 'due' || phase === 'showing') return beat && spokenTrains(game, board, beat);
    const digits = spokenAnswers(game, board);
    if (phase !== 'answering') return digits;
    return digits ? t('recall.answer', { digits }) : t('recall.answer.empty');
  });
</script>

<div role="img" aria-hidden={!label} aria-label={label}>
  {#key phase}
    <Rows rows={rowsOf(game, board, beat)} length={board.trains[0]!.digits.length} {moving} />
  {/key}
</div>

<style>
  div {
    margin-block-end: min(var(--space-2), 2cqh);
    container-type: size;
  }
</style>
