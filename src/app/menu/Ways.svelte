<!-- The other two ways to play a game: along its line, and today's daily. -->
<script lang="ts">
  import { starsOf } from '../../engine/mode.ts';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { calendar } from '../../ui/icons.ts';
  import Stars from '../../ui/Stars.svelte';
  import { formatDate } from '../format.ts';
  import Meter from '../line/Meter.svelte';
  import { describeProgress, type Progress } from '../line/progress.ts';
  import StarCount from '../line/StarCount.svelte';
  import { today } from '../now.ts';
  import { router } from '../router.svelte.ts';

  interface Props {
    entry: GameEntry;
    line?: Progress;
    /** Today's daily, once it is finished. */
    daily?: Result;
  }
  let { entry, line, daily }: Props = $props();

  const dailyState = $derived(daily ? t('pages.menu.dailyDone') : formatDate(today()));
</script>

<div>
  {#if line}
    {const name = $derived(t('pages.line.title', { game: t(entry.name) }))}
    <button
      class="card line"
      aria-label={t('pages.menu.way', { name, state: describeProgress(line) })}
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
    aria-label={t('pages.menu.way', { name: t('pages.menu.daily'), state: dailyState })}
    onclick={() => router.go(`${entry.id}/daily`)}
  >
    <b>{t('pages.menu.daily')}<Icon path={calendar} size={20} /></b>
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
    flex: 1 1 5.75rem;
    align-content: start;
    gap: 2px;
    padding: var(--space-2) var(--space-3);
    text-align: start;
  }
  button:active {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  .line {
    flex: 3 1 9.5rem;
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
