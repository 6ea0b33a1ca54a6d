<!-- On an Express ticket: the rating, what this puzzle did to it, and the way to the next rank. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { rankAt } from '../../../engine/ranks.ts';
  import { isProvisional, type Rating } from '../../../engine/rating.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { cue } from '../../state/feedback.ts';
  import { store } from '../../state/store.svelte.ts';
  import Change from './Change.svelte';

  interface Props {
    result: Result;
    /** Left out for a second look. */
    difficulty?: number;
    fresh: boolean;
    celebrating?: boolean;
  }
  let { result, difficulty, fresh, celebrating = $bindable() }: Props = $props();

  /** `before` is missing where the puzzle was not rated. */
  let shown = $state.raw<{ rating: Rating; before?: number }>();

  const points = $derived(shown?.rating.points ?? 0);
  const { rank, next, share } = $derived(rankAt(points));
  // A provisional rating passes through ranks too quickly for each to be news.
  const promoted = $derived(
    !!shown && !isProvisional(shown.rating) && (shown.before ?? points) < rank.from,
  );

  onMount(async () => {
    const rated = difficulty !== undefined && (await store.attempts.of(result));
    shown = rated || { rating: (await store.attempts.standing(result.game)).rating };
    celebrating = promoted;
    if (promoted && fresh) cue('chime');
  });
</script>

<section class={{ promoted, waiting: !shown }}>
  <p class="rating">
    <small>
      {t(shown && isProvisional(shown.rating) ? 'express.provisional' : 'express.rating')}
    </small>
    <b data-stat={shown && 'rating'}>{points}</b>
    {#if shown?.before === undefined}
      <small class="unrated">{t('express.unrated')}</small>
    {:else}
      <Change by={points - shown.before} />
    {/if}
  </p>
  {#if difficulty !== undefined}
    <p class="difficulty">
      <small>{t('express.difficulty')}</small>
      <b data-stat="difficulty">{difficulty}</b>
    </p>
  {/if}
  <div class="meter" aria-hidden="true"><i style:inline-size="{100 * share}%"></i></div>
  <strong>{promoted ? t('express.promoted', { rank: t(rank.name) }) : t(rank.name)}</strong>
  {#if next}
    <small class="next">{t('express.nextRank', { rank: t(next.name), points: next.from })}</small>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 2px var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--accent-wash);
    text-align: start;
  }
  .waiting {
    visibility: hidden;
  }
  .promoted {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  small {
    display: block;
    color: var(--muted);
    font: var(--font-caption);
  }
  .unrated {
    display: inline;
  }
  .rating b {
    font: var(--font-title);
  }
  .difficulty,
  .next {
    text-align: end;
  }
  .difficulty b {
    font: var(--font-subheading);
  }
  .meter {
    grid-column: 1 / -1;
    block-size: 6px;
    overflow: hidden;
    border-radius: var(--radius-full);
    background: var(--edge);
  }
  i {
    display: block;
    block-size: 100%;
    background: var(--accent-ink);
    transition: inline-size var(--slow) var(--ease);
  }
  strong {
    font: var(--font-button);
    font-size: var(--text-s);
  }
</style>
