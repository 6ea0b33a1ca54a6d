<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Stars from '../../../ui/Stars.svelte';
  import Badge from '../board/Badge.svelte';
  import Picture from '../board/Picture.svelte';
  import { EXPRESS, type Deal } from '../model/deal.ts';
  import { asRival, rivals } from '../model/rivals.ts';

  let { deal }: { deal?: Deal } = $props();

  const deck = $derived(deal?.deck);
  const express = $derived(deal?.variant === EXPRESS);
  const rival = $derived(asRival(deal?.match?.opponent));
</script>

{#if rival}
  <Rule title={t(rivals[rival].name)}>
    {#snippet picture()}<Badge {rival} --badge="92cqmin" />{/snippet}
    {t(rivals[rival].habit)}
    {t(express ? 'pairs.intro.rivals' : 'pairs.help.rival')}
  </Rule>
{/if}
{#if deal?.glimpse}
  <Rule title={t('pairs.help.glimpse.title')}>
    {#snippet picture()}<Picture {deck} eyed={[1, 3, 4, 5, 7]} faces={{ 3: 7, 4: 20 }} />{/snippet}
    {t('pairs.help.glimpse')}
  </Rule>
{/if}
{#if deal?.matchSize === 3}
  <Rule title={t('pairs.help.triples.title')}>
    {#snippet picture()}<Picture {deck} faces={{ 0: 14, 5: 14, 7: 14 }} />{/snippet}
    {t('pairs.help.triples')}
  </Rule>
{:else}
  <Rule title={t('pairs.help.turn.title')}>
    {#snippet picture()}<Picture {deck} faces={{ 0: 14, 5: 14 }} />{/snippet}
    {t('pairs.help.turn')}
  </Rule>
{/if}
<Rule title={t('pairs.help.miss.title')}>
  {#snippet picture()}<Picture {deck} faces={{ 2: 29, 6: 5 }} gaps={[0, 5]} />{/snippet}
  {t('pairs.help.miss')}
</Rule>
{#if !express && (deal?.match || deal?.variant !== 'station')}
  <Rule title={t('pairs.help.win.title')}>
    {#snippet picture()}<Picture
        {deck}
        faces={{ 4: 16, 7: 16 }}
        gaps={[0, 1, 2, 3, 5, 6, 8]}
      />{/snippet}
    {t('pairs.help.win')}
  </Rule>
{/if}
<Rule title={t('pairs.help.slip.title')}>
  {#snippet picture()}<Picture {deck} faces={{ 3: 11, 8: 22 }} gaps={[1, 6]} />{/snippet}
  {t(express ? 'pairs.help.slip.express' : 'pairs.help.slip')}
</Rule>
<Rule title={t('pairs.help.stars.title')}>
  {#snippet picture()}<Stars count={3} size="28cqmin" arch />{/snippet}
  {deal?.mostSlips === undefined
    ? t('pairs.help.stars')
    : t('pairs.help.stars.express', { most: deal.mostSlips })}
  {#if deal?.marks}{t('pairs.help.marks', { two: deal.marks[0], three: deal.marks[1] })}{/if}
</Rule>
