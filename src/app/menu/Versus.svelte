<!-- A player's result beside the one that came with the link. -->
<script lang="ts">
  import type { Score } from '../../storage/records.ts';
  import { compareKeys } from '../../storage/results/ranking.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { formatDuration } from '../format.ts';

  let {
    entry,
    mine,
    theirs,
  }: { entry: GameEntry; mine: Score & { variant: string }; theirs: Score } = $props();

  /** As on a leaderboard, with a result that would not rank behind all that would. */
  function standing(score: Score) {
    const key = entry.modeOf(mine.variant).rank(score, score.activeMs);
    return key ? [Number(score.assisted), ...key] : [2];
  }

  const lead = $derived(Math.sign(compareKeys(standing(theirs), standing(mine))));
  const sides = $derived([
    { name: 'You', score: mine, ahead: lead > 0 },
    { name: theirs.name || 'Sender', score: theirs, ahead: lead < 0 },
  ]);
</script>

<div>
  {#each sides as { name, score, ahead }, side (side)}
    <p class={['card', { ahead }]}>
      <bdi class="label">{name}</bdi>
      <b>{entry.describe(score)}</b>
      <span class="muted">
        {formatDuration(score.activeMs)}{score.assisted ? ', assisted' : ''}
      </span>
    </p>
  {/each}
</div>
<p class="muted">
  {['They are ahead', 'You are level', 'You are ahead'][lead + 1]}, going by the sender’s own word.
</p>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .card {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    padding: 10px;
  }
  .ahead {
    outline: 3px solid var(--accent-ink);
    outline-offset: -2px;
  }
</style>
