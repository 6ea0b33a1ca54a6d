<!-- One star, and how many have been earned. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { MOST_STARS, type Progress } from './progress.ts';

  let { progress }: { progress: Progress } = $props();

  const { total, stars } = $derived(progress);
</script>

<span role="img" aria-label={t('home.line.stars', { total, most: stars.length * MOST_STARS })}>
  <Stars count={1} of={1} size="1.1em" />{total}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    font: var(--bold) 1em / 1.2 var(--sign);
  }
</style>
