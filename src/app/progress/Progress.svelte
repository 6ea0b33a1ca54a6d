<!-- This week and the calendar, then a trend for each game. It reads only what it shows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addDays } from '../../engine/calendar.ts';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import { latestResults, resultsSince } from '../../storage/results/queries.ts';
  import { chart } from '../../ui/icons.ts';
  import { catalogue } from '../catalogue.ts';
  import { readStreak } from '../home/summary.ts';
  import { today } from '../now.ts';
  import Page from '../parts/Page.svelte';
  import Panes from '../parts/Panes.svelte';
  import type { Context } from '../router.svelte.ts';
  import { storage, store } from '../store.svelte.ts';
  import { Bookmark } from './bookmark.svelte.ts';
  import Calendar from './Calendar.svelte';
  import Day from './Day.svelte';
  import { firstTries, monthOf, startOf, weekOf } from './statistics.ts';
  import TrendCard from './TrendCard.svelte';
  import Week from './Week.svelte';

  let { context }: { context: Context } = $props();

  /** How many of a game's latest results its trend is chosen from. */
  const LATEST = 60;

  const bookmark = new Bookmark(
    'progress',
    untrack(() => context),
  );
  // Until the player picks another, they follow today over midnight.
  const date = $derived(bookmark.place.date ?? today());
  const month = $derived(bookmark.place.month ?? monthOf(date));

  let recent = $state.raw<{ week: Result[]; latest: Result[][] } | null>(null);
  let tries = $state.raw<Map<string, Result> | null>(null);
  let streak = $state.raw<number | null>(null);

  $effect(() => {
    void storage.revision;
    void readRecent(startOf(weekOf(today())[0]!));
  });

  $effect(() => {
    void storage.revision;
    void readTries(month, date);
  });

  $effect(() => {
    if (recent && tries) void bookmark.restore();
  });

  async function readRecent(monday: number) {
    const [week, latest] = await Promise.all([
      Promise.all(catalogue.map(({ id }) => resultsSince(store, id, monday))),
      Promise.all(catalogue.map(({ id }) => latestResults(store, id, LATEST))),
    ]);
    recent = { week: week.flat(), latest };
    streak = await readStreak();
  }

  async function readTries(first: string, chosen: string) {
    const found = await Promise.all([
      store.results.dailiesFrom(first, addDays(first, 30)),
      store.results.dailiesFrom(chosen, chosen),
    ]);
    if (first === month && chosen === date) tries = firstTries(found.flat());
  }
</script>

<Page title={t('core.title.progress')} icon={chart} menu="" wide>
  {#if recent && tries}
    {const { week, latest } = $derived(recent)}
    {const done = $derived(tries)}
    <div class="page" onclickcapture={bookmark.save}>
      <Panes>
        <div class="pane stack">
          <Week results={week} {streak} />
          <section class="card">
            <h2>{t('pages.calendar.title')}</h2>
            <Calendar
              {month}
              chosen={date}
              tries={done}
              onmonth={(month) => bookmark.move({ month })}
              onchoose={(date) => bookmark.move({ date })}
            />
            <Day {date} tries={done} />
          </section>
        </div>
        <div class="pane stack">
          {#each catalogue as entry, index (entry.id)}
            <TrendCard {entry} latest={latest[index]!} />
          {/each}
        </div>
      </Panes>
    </div>
  {/if}
</Page>

<style>
  .page {
    gap: inherit;
  }
  .pane {
    align-content: start;
  }
  section {
    padding-inline: var(--space-1);
  }
  h2 {
    padding-inline: var(--space-3);
  }
  /* Seven days of 44 px need all of the smallest phone. */
  @media (--narrow) {
    section {
      margin-inline: calc(50% - 50vw);
      border-radius: 0;
    }
  }
</style>
