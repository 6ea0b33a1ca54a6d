<script lang="ts">
  import { streak } from '../../engine/daily.ts';
  import { count } from '../../engine/words.ts';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import { streakDays } from '../../engine/origin.ts';
  import { defaultSettings } from '../../storage/settings.ts';
  import { eraseAll } from '../../storage/whole-store.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { focusScreen } from '../../ui/focus.ts';
  import Icon from '../../ui/Icon.svelte';
  import { chart } from '../../ui/icons.ts';
  import { catalogue } from '../catalogue.ts';
  import { formatDay } from '../format.ts';
  import { notices } from '../notices.svelte.ts';
  import { now } from '../now.ts';
  import Page from '../parts/Page.svelte';
  import { settings } from '../settings.svelte.ts';
  import { announceChange, storage, store } from '../store.svelte.ts';
  import Calendar from './Calendar.svelte';
  import GroupCard from './GroupCard.svelte';
  import { firstTries, groupResults } from './statistics.ts';

  let results = $state.raw<Result[] | null>(null);
  let asking = $state.raw<Result | 'everything' | null>(null);
  let done = $state.raw('');

  const days = $derived(streak(streakDays(results ?? []), now()).length);

  $effect(() => {
    void storage.revision;
    void store.results.all().then((all) => (results = all));
  });

  async function remove(what: Result | 'everything') {
    done = '';
    try {
      await (what === 'everything' ? eraseAll(store) : store.results.delete(what));
    } catch {
      return notices.add({ text: 'Nothing was deleted, because storage is not available.' });
    }
    if (what === 'everything') settings.change(defaultSettings);
    done = what === 'everything' ? 'Everything is erased.' : 'The result is deleted.';
    focusScreen();
    announceChange();
  }

  const onclose = () => (asking = null);
</script>

<Page title="Progress" icon={chart} menu="">
  {#if results}
    {#each catalogue as entry (entry.id)}
      {const groups = $derived(
        groupResults(
          entry,
          results.filter(({ game }) => game === entry.id),
        ),
      )}
      <section class="stack" style="--accent: {entry.colour}">
        <div class="head">
          <h2><Icon path={entry.icon} />{t(entry.name)}</h2>
          {#if !groups.length}
            <a
              class="button quiet"
              href="#/{entry.id}"
              aria-label="Try a first game of {t(entry.name)}"
            >
              Try a first game
            </a>
          {/if}
        </div>
        {#each groups as group (group.label)}
          <GroupCard {entry} {group} ondelete={(result) => (asking = result)} />
        {/each}
      </section>
    {/each}

    <section class="stack">
      <div class="head">
        <h2>Dailies</h2>
        <p class="muted">
          {days ? `Streak: ${count(days, 'day')}` : 'Finish one to start a streak'}
        </p>
      </div>
      <Calendar tries={firstTries(results)} />
    </section>

    <button class="button danger" onclick={() => (asking = 'everything')}>Erase everything</button>
  {/if}
  <p class="offscreen" role="status">{done}</p>
</Page>

{#if asking === 'everything'}
  <Confirm
    --accent="#b3261e"
    title="Erase everything?"
    message="All results, paused games and settings on this device go for good. To keep a copy, first export a backup from Settings."
    action="Erase everything"
    onconfirm={() => remove('everything')}
    {onclose}
  />
{:else if asking}
  {const result = $derived(asking)}
  <Confirm
    title="Delete this result?"
    message="The result of {formatDay(
      result.finishedAt,
    )} leaves the leaderboard and these figures for good."
    action="Delete"
    onconfirm={() => remove(result)}
    {onclose}
  />
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 8px;
    min-height: 46px;
    border-bottom: 4px solid var(--accent);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h2 :global(svg) {
    color: var(--accent-ink);
  }
  a.button.quiet {
    font-size: 0.8125rem;
    padding-inline: 0;
    color: var(--accent-ink);
    text-decoration: underline;
  }
</style>
