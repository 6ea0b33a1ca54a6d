<!-- The stars still in reach, and how many more slips they allow. -->
<script lang="ts">
  import type { Reach } from '../../../engine/reach.ts';
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { slipsToSpare } from '../model/prospect.ts';
  import { isOver, type State } from '../model/rules.ts';

  let { game, reach }: { game: State; reach: Reach } = $props();

  const { stars } = $derived(reach);
  const slips = $derived(game.slips[0]);
  const spare = $derived(isOver(game) ? null : slipsToSpare(game, stars));
</script>

<Stars count={stars} size="var(--stars)" label={t('pairs.figure.stars', { stars })} />
<small>
  {spare === null || spare + slips === 0
    ? t('pairs.figure.slips', { slips })
    : t('pairs.figure.spare', { spare })}
</small>

<style>
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
</style>
