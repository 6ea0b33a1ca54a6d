<!-- The stars that a win would earn now, and how many more slips the player can afford. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';
  import type { Marks } from '../deal.ts';
  import { starsForSlips } from '../stars.ts';

  let { slips, marks }: { slips: number; marks: Marks } = $props();

  const stars = $derived(starsForSlips(slips, marks));
  const mark = $derived(marks.findLast((most) => slips <= most));
</script>

<Stars count={stars} size="var(--stars)" label={t('pairs.figure.stars', { stars })} />
<small>
  {mark === undefined || mark === 0
    ? t('pairs.figure.slips', { slips })
    : t('pairs.figure.spare', { spare: mark - slips })}
</small>

<style>
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
</style>
