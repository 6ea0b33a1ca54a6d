<!-- A date's ride, and its five dailies: the ticket of each that is done, and a way into the others. -->
<script lang="ts">
  import { openDate } from '../../../engine/calendar.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { formatDate } from '../../parts/format.ts';
  import type { Ride } from '../../round/ride.ts';
  import { catalogue } from '../../shell/catalogue.ts';
  import { now, today } from '../../state/now.ts';
  import DayRide from './DayRide.svelte';
  import Disc from './Disc.svelte';
  import ResultRow from './ResultRow.svelte';

  interface Props {
    date: string;
    /** Null before the first ride. */
    ride: Ride | null;
    tries: Map<string, Result>;
  }
  let { date, ride, tries }: Props = $props();
</script>

<div class="day">
  <h3 class="dateline">{formatDate(date, { dateStyle: 'full' })}</h3>
  {#if ride}<DayRide {ride} />{/if}
  <h4 class="label">{t('calendar.dailies')}</h4>
  {#each catalogue as entry (entry.id)}
    {const result = $derived(tries.get(`${date}/${entry.id}`))}
    {#if result}
      <ResultRow {entry} {result} title={t(entry.name)}>
        {#snippet badge()}<Disc {entry} />{/snippet}
      </ResultRow>
    {:else}
      <a href="#/{entry.id}/daily/{date}" style="--accent: {entry.colour}">
        <Disc {entry} hollow />
        <b>{t(entry.name)}</b>
        <span>{t('calendar.play')}</span>
      </a>
    {/if}
  {/each}
  {#if date < today() && date < openDate(now())}<p class="muted">{t('calendar.earlier')}</p>{/if}
</div>

<style>
  .day {
    margin: var(--space-2) var(--space-4) 0;
    padding-block-start: var(--space-3);
    border-block-start: 2px dashed var(--edge);
  }
  h3 {
    margin-block-end: var(--space-1);
    font: var(--font-subheading);
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-block-size: 53px;
    border-radius: var(--radius-s);
    color: inherit;
    font: var(--font-button);
    text-decoration: none;
  }
  a:active {
    background: var(--pressed);
  }
  b {
    flex: 1;
    min-inline-size: 0;
    font: inherit;
  }
  span {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-s);
  }
</style>
