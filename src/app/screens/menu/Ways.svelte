<!-- The ways that lead a menu: the game's line, Express and today's daily. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { starsOf } from '../../../engine/contract/mode.ts';
  import type { Rating } from '../../../engine/rating.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { calendar, train } from '../../../ui/icons.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { formatDate } from '../../parts/format.ts';
  import { expressPath } from '../../round/origins/express.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { today } from '../../state/now.ts';
  import { describeRating } from '../express/words.ts';
  import Meter from '../line/Meter.svelte';
  import { describeProgress, type Progress } from '../line/progress.ts';
  import StarCount from '../line/StarCount.svelte';

  interface Props {
    entry: GameEntry;
    line?: Progress;
    rating: Rating;
    /** Today's daily, once it is finished. */
    daily?: Result;
  }
  let { entry, line, rating, daily }: Props = $props();

  const standing = $derived(rating.count ? describeRating(rating) : t('home.express.note'));
  const dailyState = $derived(daily ? t('menu.dailyDone') : formatDate(today()));
</script>

<div>
  {#if line}
    {const name = $derived(t('line.title', { game: t(entry.name) }))}
    <button
      class="card line"
      aria-label={t('menu.way', { name, state: describeProgress(line) })}
      onclick={() => router.go(`${entry.id}/line`)}
    >
      <b>{name}</b>
      <small>
        {describeProgress(line)}{#if line.total}<StarCount progress={line} />{/if}
      </small>
      <Meter progress={line} />
    </button>
  {/if}
  <button
    class="card"
    aria-label={t('menu.way', { name: t('express.name'), state: standing })}
    onclick={() => router.go(expressPath(entry.id))}
  >
    <b>{t('express.name')}<Icon path={train} size={20} /></b>
    <small>{standing}</small>
  </button>
  <button
    class="card"
    aria-label={t('menu.way', { name: t('menu.daily'), state: dailyState })}
    onclick={() => router.go(`${entry.id}/daily`)}
  >
    <b>{t('menu.daily')}<Icon path={calendar} size={20} /></b>
    <small>{dailyState}</small>
    {#if daily}<Stars count={starsOf(entry, daily) ?? 0} size={14} />{/if}
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  button {
    display: grid;
    flex: 1 1 7rem;
    align-content: start;
    gap: 2px;
    padding: clamp(var(--space-2), 4vh - 20px, var(--space-4)) var(--space-3);
    text-align: start;
  }
  button:active {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  .line {
    flex-basis: 100%;
    padding-block: clamp(var(--space-2), 6vh - 30px, var(--space-5));
  }
  .line b {
    font: var(--font-heading);
  }
  b,
  small {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }
  b {
    color: var(--accent-ink);
    font: var(--font-button);
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
  @media (--short) {
    button {
      padding-block: var(--space-1);
    }
    .line b {
      font: var(--font-button);
    }
  }
  @media (--wide) {
    button {
      gap: var(--space-1);
      padding: var(--space-4);
    }
    b {
      font: var(--font-heading);
    }
    small {
      font: var(--font-small);
    }
  }
</style>
