<!-- A player's result beside those that came with links, the latest first. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import { compare } from '../../../storage/friends/compare.ts';
  import type { Result, Score } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { tick } from '../../../ui/icons.ts';
  import { formatDuration } from '../../parts/format.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import Record from '../friends/Record.svelte';

  let { entry, result }: { entry: GameEntry; result: Result } = $props();

  const verdicts = {
    ahead: 'versus.ahead',
    level: 'versus.level',
    behind: 'versus.behind',
  } as const;

  const { variant } = $derived(result);
  const rivals = $derived(
    result.challenges
      .toReversed()
      .map((score) => ({ score, ...compare(entry.modeOf(variant), result, score) })),
  );
  const nameOf = (score: Score) => friends.nameOf(score) || t('versus.sender');

  /** More verdicts would push the buttons off a phone, and the figures above say the same. */
  const MOST_VERDICTS = 3;

  void friends.refresh();
</script>

{#snippet side(name: string, score: Score, leads: boolean)}
  <p class={['side', { leads }]}>
    <bdi>{name}</bdi>
    <b>{entry.describe({ ...score, variant })}</b>
    <span>
      {t('versus.time', { time: formatDuration(score.activeMs), assisted: score.assisted })}
    </span>
    {#if score !== result}
      <span class="proof">
        {#if score.log !== undefined}<Icon path={tick} size={14} />{/if}
        {t(score.log === undefined ? 'versus.reported' : 'versus.checked')}
      </span>
    {/if}
  </p>
{/snippet}

<div class="sides">
  {@render side(
    t('versus.you'),
    result,
    rivals.every(({ lead }) => lead === 'ahead'),
  )}
  {#each rivals as { score, lead }, index (index)}
    {@render side(nameOf(score), score, lead === 'behind')}
  {/each}
</div>
<div class="verdicts">
  {#each rivals.slice(0, MOST_VERDICTS) as { score, lead, by }, index (index)}
    <p>
      {t(verdicts[lead], { by, named: rivals.length > 1, name: nameOf(score) })}
      <Record sender={score} />
    </p>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(6.2rem, 100%), 1fr));
    gap: var(--space-2);
  }
  .side {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    padding: var(--space-1) var(--space-2);
    border: 2px solid var(--edge);
    border-radius: var(--radius-s);
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
  }
  b {
    color: var(--ink);
    font: var(--font-button);
  }
  .proof {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
  }
  .leads {
    border-color: var(--accent-ink);
    background: var(--accent-wash);
  }
  .verdicts {
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
    text-wrap: balance;
  }
</style>
