<!-- A month of dailies, a dot for each game done, and the chosen day's five to open. -->
<script lang="ts">
  import { addDays } from '../../engine/calendar.ts';
  import { t } from '../../messages/t.ts';
  import type { Result } from '../../storage/records.ts';
  import Icon from '../../ui/Icon.svelte';
  import { next, previous } from '../../ui/icons.ts';
  import { catalogue } from '../catalogue.ts';
  import { formatDate } from '../format.ts';
  import { today as currentDate } from '../now.ts';

  let { tries }: { tries: Map<string, Result> } = $props();

  const today = currentDate();
  const monthOf = (date: string) => `${date.slice(0, 8)}01`;
  let chosen = $state.raw(today);
  let month = $state.raw(monthOf(today));

  const days = $derived(
    Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter(
      (date) => monthOf(date) === month,
    ),
  );
  /** Weeks start on Monday. */
  const lead = $derived((new Date(month).getUTCDay() + 6) % 7);
  const doneOn = (date: string) => catalogue.filter(({ id }) => tries.has(`${date}/${id}`));
  const longDate = (date: string) => formatDate(date, { dateStyle: 'long' });
  const hasNext = $derived(month < monthOf(today));
</script>

<div class="month">
  <button
    class="button quiet"
    aria-label="Previous month"
    onclick={() => (month = monthOf(addDays(month, -1)))}
  >
    <Icon path={previous} />
  </button>
  <h3 aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
  <button
    class="button quiet"
    aria-label="Next month"
    aria-disabled={!hasNext}
    onclick={() => hasNext && (month = monthOf(addDays(month, 31)))}
  >
    <Icon path={next} />
  </button>
</div>
<div class="days">
  {#each { length: 7 }, column}
    <span class="muted" aria-hidden="true">
      {formatDate(addDays(month, column - lead), { weekday: 'narrow' })}
    </span>
  {/each}
  {#each days as date, index (date)}
    <button
      style={index ? undefined : `grid-column: ${lead + 1}`}
      aria-label="{longDate(date)}, {doneOn(date).length} of {catalogue.length} done"
      aria-pressed={date === chosen}
      aria-current={date === today ? 'date' : undefined}
      disabled={date > today}
      onclick={() => (chosen = date)}
    >
      {index + 1}
      <span class="dots">
        {#each doneOn(date) as game (game.id)}<i style="--accent: {game.colour}"></i>{/each}
      </span>
    </button>
  {/each}
</div>
<div class="card">
  <h3>{longDate(chosen)}</h3>
  {#each catalogue as game (game.id)}
    {const result = $derived(tries.get(`${chosen}/${game.id}`))}
    <a href="#/{game.id}/daily/{chosen}" style="--accent: {game.colour}">
      <Icon path={game.icon} /><b>{t(game.name)}</b>
      <span class="muted">{result ? game.describe(result) : 'Play'}</span>
    </a>
  {/each}
  {#if chosen !== today}<p class="muted">Playing an earlier day does not extend the streak.</p>{/if}
</div>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h3 {
    font-size: 1.0625rem;
  }
  /* It reaches into the page's margin, so that seven days are 44 px each on the smallest phone. */
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    margin-inline: -8px;
    text-align: center;
  }
  .days button {
    min-height: 46px;
    border: 2px solid transparent;
    border-radius: 10px;
    font: min(0.9375rem, 8vw) var(--mono);
    outline-offset: -2px;
  }
  .days [aria-current] {
    font-weight: 700;
    text-decoration: underline;
  }
  .days [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--card);
  }
  :disabled {
    opacity: 0.35;
    cursor: default;
  }
  .dots {
    display: flex;
    justify-content: center;
    gap: 1px;
    height: 6px;
    margin-top: 2px;
  }
  i {
    border: 3px solid var(--accent-ink);
    border-radius: 50%;
  }
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    min-height: 44px;
    color: var(--accent-ink);
    text-decoration: none;
  }
  a b {
    flex: auto;
    color: var(--ink);
  }
  @media (forced-colors: active) {
    .days [aria-pressed='false'] {
      border-color: Canvas;
    }
  }
</style>
