<!-- This week and the calendar, then a trend for each game. It reads only what it shows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addDays } from '../../../engine/calendar.ts';
  import { FIRST_RIDE } from '../../../engine/ride.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import type { Day } from '../../../storage/results/days.ts';
  import { latestResults } from '../../../storage/results/queries.ts';
  import type { Rated } from '../../../storage/results/ratings.ts';
  import { readDays } from '../../../storage/results/read-days.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { chart, next } from '../../../ui/icons.ts';
  import Page from '../../parts/Page.svelte';
  import Panes from '../../parts/Panes.svelte';
  import { readRide, type Ride } from '../../round/ride.ts';
  import { catalogue } from '../../shell/catalogue.ts';
  import type { Context } from '../../shell/router.svelte.ts';
  import { today } from '../../state/now.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import { Bookmark } from './bookmark.svelte.ts';
  import Calendar from './Calendar.svelte';
  import DayList from './DayList.svelte';
  import { POSTCARD_ICON } from './postcards/icon.ts';
  import { STAMP_ICON } from './stamps/icon.ts';
  import { firstTries, monthOf } from './statistics.ts';
  import { riddenOf } from './streak/read.ts';
  import { weekOf } from './streak/week.ts';
  import TrendCard from './TrendCard.svelte';
  import Week from './Week.svelte';

  let { context }: { context: Context } = $props();

  /** How many of a game's latest results its trend is chosen from. */
  const LATEST = 60;
  /** How many puzzles a rating is drawn over. */
  const RATED = 200;

  const bookmark = new Bookmark(
    'progress',
    untrack(() => context),
  );
  // Until the player picks a date or a month, both move on with today at midnight.
  const date = $derived(bookmark.place.date ?? today());
  const month = $derived(bookmark.place.month ?? monthOf(date));

  let recent = $state.raw<{
    week: Result[];
    latest: Result[][];
    attempts: Rated[][];
    days: Day[];
    ridden: Day[];
  } | null>(null);
  let tries = $state.raw<Map<string, Result> | null>(null);
  let ride = $state.raw<Ride | null>(null);

  $effect(() => {
    void storage.revision;
    void readRecent(weekOf(today())[0]!);
  });

  $effect(() => {
    void storage.revision;
    void readTries(month, date);
  });

  $effect(() => {
    if (recent && tries) void bookmark.restore();
  });

  async function readRecent(weekStart: string) {
    const [week, latest, attempts, days] = await Promise.all([
      store.results.countingFor(weekStart, addDays(weekStart, 6)),
      Promise.all(catalogue.map(({ id }) => latestResults(store, id, LATEST))),
      Promise.all(catalogue.map(({ id }) => store.attempts.latest(id, RATED))),
      readDays(store),
    ]);
    recent = { week, latest, attempts, days, ridden: await riddenOf(days) };
  }

  async function readTries(first: string, chosen: string) {
    const [itsRide, ...found] = await Promise.all([
      chosen < FIRST_RIDE ? null : readRide(store, chosen),
      store.results.ofDates(first, addDays(first, 30)),
      store.results.ofDates(chosen, chosen),
    ]);
    if (first === month && chosen === date) [tries, ride] = [firstTries(found.flat()), itsRide];
  }
</script>

<Page title={t('title.progress')} icon={chart} menu="">
  {#if recent && tries}
    {const { week, latest, attempts, days, ridden } = $derived(recent)}
    {const done = $derived(tries)}
    <div class="page" onclickcapture={bookmark.save}>
      <Panes>
        <div class="pane stack">
          <Week results={week} {days} {ridden} />
          <a class="card" href="#/progress/postcards">
            <Icon path={POSTCARD_ICON} /><b>{t('postcards.title')}</b><Icon path={next} size={18} />
          </a>
          <a class="card" href="#/progress/stamps">
            <Icon path={STAMP_ICON} /><b>{t('stamps.title')}</b><Icon path={next} size={18} />
          </a>
          <section class="card">
            <h2>{t('calendar.title')}</h2>
            <Calendar
              {month}
              chosen={date}
              tries={done}
              {days}
              onmonth={(month) => bookmark.move({ month })}
              onchoose={(date) => bookmark.move({ date })}
            />
            <DayList {date} {ride} tries={done} />
          </section>
        </div>
        <div class="pane stack">
          {#each catalogue as entry, index (entry.id)}
            <TrendCard {entry} latest={latest[index]!} attempts={attempts[index]!} />
          {/each}
        </div>
      </Panes>
    </div>
  {/if}
</Page>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
  }
  b {
    flex: 1;
    font: var(--font-subheading);
  }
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
