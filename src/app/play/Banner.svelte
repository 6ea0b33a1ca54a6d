<!-- Under the top bar: the friend's result to beat, or which daily or stop this is. -->
<script lang="ts">
  import { inRideOrder, rideNumber } from '../../engine/ride.ts';
  import { t } from '../../messages/t.ts';
  import type { Round } from '../../storage/records.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { catalogue } from '../catalogue.ts';
  import { formatDate, formatDuration } from '../format.ts';

  interface Props {
    entry: GameEntry;
    record: Pick<Round, 'origin' | 'variant' | 'challenges'> & { repeat?: boolean };
  }
  let { entry, record }: Props = $props();

  const { origin, variant, challenges, repeat = false } = $derived(record);
  /** Marks where the sender's name goes. It gets an element of its own, which may break anywhere. */
  const NAME = '\0';
  const latest = $derived(challenges.at(-1));
</script>

{#if latest}
  {const [before, after] = $derived(
    t('play.banner.challenge', {
      name: NAME,
      result: entry.describe({ ...latest, variant }),
      time: formatDuration(latest.activeMs),
      assisted: latest.assisted,
      more: challenges.length - 1,
    }).split(NAME),
  )}
  <p>{before}<bdi>{latest.name || t('play.banner.friend')}</bdi>{after}</p>
{:else if origin.kind === 'daily'}
  <p>{t('play.banner.daily', { date: formatDate(origin.date), repeat })}</p>
{:else if origin.kind === 'ride'}
  {const stop = $derived(inRideOrder(catalogue, origin.date).indexOf(entry) + 1)}
  <p>{t('play.banner.ride', { number: rideNumber(origin.date), stop, repeat })}</p>
{/if}

<style>
  p {
    padding: 3px var(--space-3);
    background: var(--accent-wash);
    font: var(--font-caption);
    text-align: center;
  }
</style>
