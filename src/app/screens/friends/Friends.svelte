<!-- The week's table, the record against each friend, and the duels that are waiting. -->
<script lang="ts">
  import { isGuestId } from '../../../engine/rider.ts';
  import { t } from '../../../messages/t.ts';
  import type { Round, Week } from '../../../storage/records.ts';
  import { readDays } from '../../../storage/results/read-days.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { link, people, share } from '../../../ui/icons.ts';
  import Page from '../../parts/Page.svelte';
  import { isDuel } from '../../round/duel.ts';
  import OpenChallenge from '../../sharing/OpenChallenge.svelte';
  import { findGame } from '../../shell/catalogue.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import { today } from '../../state/now.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import WayButton from '../home/WayButton.svelte';
  import { wayBackTo } from '../home/ways.ts';
  import { readCompanions } from './companions.ts';
  import FriendButton from './FriendButton.svelte';
  import FriendDialog from './FriendDialog.svelte';
  import ShareWeek from './ShareWeek.svelte';
  import { ownWeek } from './week.ts';
  import WeekTable from './WeekTable.svelte';

  type Known = Awaited<ReturnType<typeof readCompanions>>;

  let shown = $state.raw<{ companions: Known; week: Week; duels: Round[] }>();
  let asked = $state.raw<'share' | 'open' | Known[number] | null>(null);

  async function refresh(date: string) {
    const [companions, days, rounds] = await Promise.all([
      readCompanions(store),
      readDays(store),
      store.rounds.paused(),
      friends.refresh(),
    ]);
    const duels = rounds.filter(({ game, origin }) => isDuel(origin) && findGame(game));
    shown = { companions, week: ownWeek(days, date), duels };
  }

  $effect(() => {
    void storage.revision;
    void refresh(today());
  });

  const onclose = () => (asked = null);
  const onopen = (friend: Known[number]) => (asked = friend);
</script>

<Page title={t('home.friends')} icon={people} menu="">
  {#if shown}
    {const { companions, week, duels } = $derived(shown)}
    {const guests = $derived(companions.filter(({ id }) => isGuestId(id)))}
    {#if duels.length}
      <section class="stack">
        <h2>{t('friends.duels')}</h2>
        {#each duels as round (round.id)}
          <WayButton way={wayBackTo(round)} ongo={({ path }) => router.go(path)} />
        {/each}
      </section>
    {/if}
    <section class="stack">
      <h2>{t('friends.week')}</h2>
      <WeekTable {week} {companions} {onopen} />
      {#if companions.length === guests.length}<p class="muted">{t('friends.none')}</p>{/if}
      <button class="button" onclick={() => (asked = 'open')}>
        <Icon path={link} size={20} />{t('home.challenge')}
      </button>
    </section>
    {#if guests.length}
      <section class="stack">
        <h2>{t('friends.guests')}</h2>
        <div class="card">
          {#each guests as friend (friend.id)}<FriendButton {friend} {onopen} />{/each}
        </div>
      </section>
    {/if}
  {/if}
  {#snippet actions()}
    <button class="button primary send" onclick={() => (asked = 'share')}>
      <Icon path={share} size={20} />{t('friends.send')}
    </button>
  {/snippet}
</Page>

{#if asked === 'share'}
  {#if shown}<ShareWeek week={shown.week} {onclose} />{/if}
{:else if asked === 'open'}
  <OpenChallenge {onclose} />
{:else if asked}
  <FriendDialog friend={asked} onchange={() => refresh(today())} {onclose} />
{/if}

<style>
  section {
    gap: var(--space-2);
  }
  h2 {
    font: var(--font-subheading);
  }
  .card {
    padding-block: var(--space-1);
  }
  .send {
    flex: 1;
    font: var(--font-button);
  }
</style>
