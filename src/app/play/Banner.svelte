<!-- Under the top bar: the friend's result to beat, or which daily this is. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { Round } from '../../storage/records.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { formatDate, formatDuration } from '../format.ts';

  interface Props {
    entry: GameEntry;
    record: Pick<Round, 'origin' | 'variant' | 'challenges'> & { repeat?: boolean };
  }
  let { entry, record }: Props = $props();

  const { origin, variant, challenges, repeat = false } = $derived(record);
  const latest = $derived(challenges.at(-1));
</script>

{#if latest}
  <p>
    {t('play.banner.challenge', {
      name: latest.name || t('play.banner.friend'),
      result: entry.describe({ ...latest, variant }),
      time: formatDuration(latest.activeMs),
      assisted: latest.assisted,
      more: challenges.length - 1,
    })}
  </p>
{:else if 'date' in origin}
  <p>{t('play.banner.daily', { date: formatDate(origin.date), repeat })}</p>
{/if}

<style>
  p {
    padding: 3px var(--space-3);
    background: var(--accent-wash);
    font: var(--font-caption);
    text-align: center;
  }
</style>
