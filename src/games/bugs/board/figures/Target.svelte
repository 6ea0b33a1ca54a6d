<!-- The best star still in reach, and what it takes. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import Stars from '../../../../ui/Stars.svelte';
  import { marksOf } from '../../model/modes.ts';

  let { variant, stars }: { variant: string; stars: number } = $props();

  const { fact, needs } = $derived(marksOf(variant));
  const need = $derived(needs[stars - 1]);
</script>

<p>
  <Stars count={stars} size={15} label={t('bugs.target.stars', { stars })} />
  {#if need}
    {fact === 'food'
      ? t('bugs.target.food', { need: String(need) })
      : t('bugs.result.endless', { score: need })}
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: var(--space-1);
    font: var(--font-caption);
    font-weight: var(--bold);
  }
</style>
