<!-- Everybody's stars on the last seven days' rides. On a phone the days go under each name. -->
<script lang="ts" generics="One extends Companion & { record: HeadToHead }">
  import { t } from '../../../messages/t.ts';
  import type { HeadToHead } from '../../../storage/friends/meetings.ts';
  import type { Week } from '../../../storage/records.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { formatDate } from '../../parts/format.ts';
  import type { Companion } from './companions.ts';
  import FriendButton from './FriendButton.svelte';
  import { daysUntil, tableOf } from './week.ts';

  interface Props {
    week: Week;
    companions: readonly One[];
    onopen: (friend: One) => void;
  }
  let { week, companions, onopen }: Props = $props();

  /** The most stars of a ride. A day is more golden the nearer it came. */
  const MOST = 15;
</script>

<table class="card" aria-label={t('friends.week')}>
  <thead>
    <tr>
      <th class="offscreen" scope="col">{t('friends.place')}</th>
      <th class="offscreen" scope="col">{t('ticket.name')}</th>
      {#each daysUntil(week.until) as date, day (date)}
        <th
          class="day"
          scope="col"
          style:--day={day}
          aria-label={formatDate(date, { weekday: 'long' })}
        >
          {formatDate(date, { weekday: 'narrow' })}
        </th>
      {/each}
      <th class="offscreen" scope="col">{t('friends.total')}</th>
    </tr>
  </thead>
  <tbody>
    {#each tableOf(week, companions) as { friend, place, stars, total } (friend?.id)}
      <tr class={{ own: !friend }}>
        <td class="place">{place}</td>
        <th class="name" scope="row">
          {#if friend}<FriendButton {friend} {onopen} />{:else}{t('versus.you')}{/if}
        </th>
        {#each stars as count, day (day)}
          <td
            class={['day', { ridden: count !== undefined }]}
            style:--day={day}
            style:--share={(count ?? 0) / MOST}
          >
            {count ?? '–'}
          </td>
        {/each}
        <td class="total">{total}<Stars of={1} count={1} size={16} /></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    display: block;
    padding: var(--space-1) 0 0;
    overflow: hidden;
  }
  thead,
  tbody {
    display: block;
  }
  tr {
    position: relative;
    display: grid;
    grid-template-columns: [place] 1.6em [days] repeat(7, minmax(0, 1fr)) [total] auto;
    align-items: center;
    column-gap: 3px;
    padding-inline: clamp(var(--space-1), 8vw - 14px, var(--space-3));
  }
  thead tr::after,
  .total {
    min-inline-size: 3.2rem;
  }
  thead tr::after {
    content: '';
    grid-area: 1 / total;
  }
  tbody tr {
    padding-block: 2px var(--space-2);
    border-block-start: 1px solid var(--edge);
  }
  .own {
    background: color-mix(in srgb, var(--gold) 14%, var(--card));
  }
  th,
  td {
    padding: 0;
    font: var(--font-button);
  }
  .place {
    grid-area: 1 / place;
    color: var(--muted);
  }
  .name {
    display: grid;
    grid-area: 1 / days / 2 / total;
    grid-template-columns: 100%;
    align-content: center;
    min-block-size: 2.2rem;
    text-align: start;
  }
  .day {
    grid-column: calc(var(--day) + 2);
    grid-row: 2;
    border-radius: var(--radius-xs);
    color: var(--muted);
    font: var(--font-caption);
    font-size: min(var(--text-xs), 5vw);
    line-height: 1.7;
    text-align: center;
  }
  thead .day {
    grid-row: 1;
  }
  .ridden {
    background: color-mix(in srgb, var(--gold) calc(100% * var(--share)), #f3f0e9);
    color: var(--on-gold);
    font-weight: var(--bold);
  }
  .total {
    display: flex;
    grid-area: 1 / total / 3;
    align-items: center;
    justify-content: end;
    gap: 2px;
    font: var(--font-subheading);
  }
  @media (min-width: 36em) {
    tr {
      grid-template-columns: [place] 1.6em minmax(0, 1fr) [days] repeat(7, 2.2rem) [total] auto;
    }
    tbody tr {
      padding-block: var(--space-1);
    }
    .name {
      grid-area: 1 / 2;
    }
    .day {
      grid-area: 1 / calc(var(--day) + 3);
    }
    .total {
      grid-row: 1;
    }
  }
</style>
