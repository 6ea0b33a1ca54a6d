<!-- The chart of a group's latest results. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import Chart from './Chart.svelte';
  import type { Trend } from './statistics.ts';

  let { entry, trend }: { entry: GameEntry; trend: Trend } = $props();

  const { of, values } = $derived(trend);
  const label = $derived(t(of === 'stars' ? 'progress.stars' : entry.trend.label));
</script>

<Chart
  {values}
  caption={t('chart.caption', { label, games: values.length })}
  scale={of === 'stars' ? [0, 3] : undefined}
/>
