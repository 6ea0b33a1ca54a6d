<!-- Everybody who is known to have taken a ride, by their stars, and the way to the week's table. -->
<script lang="ts">
  import { friendIdOf } from '../../../engine/rider.ts';
  import { t } from '../../../messages/t.ts';
  import type { Rival } from '../../../storage/records.ts';
  import Stars from '../../../ui/Stars.svelte';
  import type { Ride } from '../../round/ride.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import { companionsOf } from '../friends/companions.ts';
  import { placed } from '../friends/week.ts';
  import { nameOfFriend } from '../friends/words.ts';
  import { totalOf } from './link.ts';

  let { ride, rivals }: { ride: Ride; rivals: Rival[] } = $props();

  const companions = $derived(companionsOf(friends.all));

  /** A friend's week may know of a ride whose own link never came, or know more than it did. */
  const others = $derived([
    ...companions.flatMap((friend) => {
      const tickets = rivals.filter((rival) => friend.ids.includes(friendIdOf(rival) ?? ''));
      const totals = [friend.week?.stars[ride.date] ?? [], tickets.map(totalOf)].flat();
      return totals.length ? { name: nameOfFriend(friend), total: Math.max(...totals) } : [];
    }),
    ...rivals
      .filter((rival) => !friends.find(rival))
      .map((rival) => ({ name: rival.name || t('versus.sender'), total: totalOf(rival) })),
  ]);
  const own = $derived({ name: t('versus.you'), total: ride.stars, isOwn: true });
</script>

{#if companions.length || others.length}
  <section class="card" aria-label={t('home.friends')}>
    {#if others.length}
      <ol>
        {#each placed([own, ...others]) as row, index (index)}
          <li class={{ own: 'isOwn' in row }}>
            <span>{row.place}</span>
            <bdi>{row.name}</bdi>
            <b>{row.total}</b>
            <Stars of={1} count={1} size={16} />
          </li>
        {/each}
      </ol>
    {/if}
    <a class="button quiet" href="#/friends">{t('friends.seeWeek')}</a>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    margin-block-start: var(--space-3);
    padding: var(--space-1) var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 6px var(--space-2);
    border-radius: var(--radius-s);
    font: var(--font-button);
  }
  .own {
    background: color-mix(in srgb, var(--gold) 14%, var(--card));
  }
  span {
    min-inline-size: 1.4em;
    color: var(--muted);
  }
  bdi {
    min-inline-size: 0;
    margin-inline-end: auto;
    overflow-wrap: anywhere;
  }
  b {
    font: inherit;
  }
  a.button {
    color: var(--ink);
    text-decoration: underline;
  }
</style>
