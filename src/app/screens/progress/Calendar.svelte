<!-- A month. A day has its ride's stars, a ring with an arc lit for each daily that is done, and its mark in the streak. -->
<script lang="ts">
  import { addDays } from '../../../engine/calendar.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import type { Day } from '../../../storage/results/days.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { next, previous } from '../../../ui/icons.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { formatDate } from '../../parts/format.ts';
  import { catalogue } from '../../shell/catalogue.ts';
  import { today } from '../../state/now.ts';
  import { monthOf } from './statistics.ts';
  import { starsOn, streakFrom } from './streak/read.ts';
  import { placeInWeek } from './streak/week.ts';

  interface Props {
    /** The first date of the month. */
    month: string;
    chosen: string;
    /** By `<date>/<game>`. */
    tries: Map<string, Result>;
    days: readonly Day[];
    onmonth: (month: string) => void;
    onchoose: (date: string) => void;
  }
  let { month, chosen, tries, days, onmonth, onchoose }: Props = $props();

  const dates = $derived(
    Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter(
      (date) => monthOf(date) === month,
    ),
  );
  const rides = $derived(new Map(days.map((day) => [day.date, day])));
  const streak = $derived(streakFrom(days));
  const lead = $derived(placeInWeek(month));
  const hasNext = $derived(month < monthOf(today()));
</script>

<div class="month">
  <button
    class="button icon"
    aria-label={t('calendar.previous')}
    onclick={() => onmonth(monthOf(addDays(month, -1)))}
  >
    <Icon path={previous} />
  </button>
  <h3 class="dateline" aria-live="polite">
    {formatDate(month, { month: 'long', year: 'numeric' })}
  </h3>
  <button
    class="button icon"
    aria-label={t('calendar.next')}
    aria-disabled={!hasNext}
    onclick={() => hasNext && onmonth(monthOf(addDays(month, 31)))}
  >
    <Icon path={next} />
  </button>
</div>
<div class="days">
  {#each { length: 7 }, column}
    <span class="weekday" aria-hidden="true">
      {formatDate(addDays(month, column - lead), { weekday: 'narrow' })}
    </span>
  {/each}
  {#each dates as date, index (date)}
    {const done = $derived(catalogue.filter(({ id }) => tries.has(`${date}/${id}`)))}
    {const ride = $derived(rides.get(date))}
    {const stars = $derived(ride && Object.keys(ride.stops).length ? starsOn(ride) : null)}
    {const mark = $derived(streak.markOf(date))}
    {const day = $derived(
      t('calendar.day', {
        date: formatDate(date, { dateStyle: 'long' }),
        done: done.length,
        of: catalogue.length,
        ridden: String(stars !== null),
        stars: stars ?? 0,
      }),
    )}
    <button
      class={mark}
      style:grid-column={index ? undefined : lead + 1}
      aria-label={t('streak.mark', { day, mark })}
      aria-pressed={date === chosen}
      aria-current={date === today() ? 'date' : undefined}
      disabled={date > today()}
      onclick={() => onchoose(date)}
    >
      <span class="face" aria-hidden="true">
        {#if done.length}
          <svg viewBox="-20 -20 40 40">
            {#each catalogue as entry, stop (entry.id)}
              <circle
                class={{ done: done.includes(entry) }}
                style="--accent: {entry.colour}"
                r="18"
                pathLength={catalogue.length}
                transform="rotate({(360 * stop) / catalogue.length - 81})"
              />
            {/each}
          </svg>
        {/if}
        <span class="date">{index + 1}</span>
      </span>
      {#if stars !== null}<small><Stars count={1} of={1} size={11} />{stars}</small>{/if}
    </button>
  {/each}
</div>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  h3 {
    font: var(--font-subheading);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    text-align: center;
  }
  .weekday {
    padding-block-end: var(--space-1);
    color: var(--muted);
    font: var(--font-caption);
  }
  .days button {
    display: grid;
    grid-template-rows: 42px;
    align-content: start;
    place-items: center;
    min-block-size: var(--tap);
    border-radius: var(--radius-s);
    font: var(--bold) min(var(--text-s), 5vw) / 1 var(--sign);
    outline-offset: -3px;
  }
  .face {
    display: grid;
    place-items: center;
    inline-size: 100%;
  }
  .days svg,
  .date {
    grid-area: 1 / 1;
  }
  small {
    display: flex;
    align-items: center;
    gap: 1px;
    font-size: min(var(--text-xs), 4vw);
  }
  .date {
    display: grid;
    place-items: center;
    inline-size: 28px;
    block-size: 28px;
    border-radius: var(--radius-full);
  }
  .played .date {
    background: var(--gold);
    color: var(--on-gold);
  }
  .covered .date {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  [aria-current] .date {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  [aria-pressed='true'] .date {
    background: var(--ink);
    color: var(--paper);
  }
  .played[aria-pressed='true'] .date {
    background: var(--night);
    color: var(--gold);
  }
  .days :disabled {
    color: var(--outline);
    font-family: var(--plain);
    font-weight: normal;
    cursor: default;
  }
  .days svg {
    inline-size: min(40px, 100%);
    forced-color-adjust: none;
  }
  circle {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 0.75 9;
    stroke-linecap: round;
  }
  .done {
    stroke: var(--accent-ink);
    stroke-width: 3.2;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 2px solid;
    }
    [aria-current] {
      text-decoration: underline;
    }
    .played .date {
      border: 2px solid;
    }
  }
</style>
