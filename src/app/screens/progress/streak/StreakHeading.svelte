<script lang="ts">
  import type { Streak } from '../../../../engine/streak.ts';
  import { t } from '../../../../messages/t.ts';

  let { streak }: { streak: Streak | null } = $props();
</script>

<p>
  {#if streak}
    {const { days, best, daysOff } = $derived(streak)}
    <b>{days ? t('streak.days', { days }) : t('streak.none')}</b>
    {#if best}<span>{t('streak.inHand', { best, daysOff })}</span>{/if}
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-3);
    min-block-size: 1.35rem;
  }
  b {
    color: var(--streak, var(--ink));
    font: var(--font-subheading);
  }
  span {
    color: var(--muted);
    font: var(--font-caption);
  }
</style>
