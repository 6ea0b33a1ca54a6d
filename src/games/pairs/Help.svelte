<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Rule from '../../ui/Rule.svelte';
  import Stars from '../../ui/Stars.svelte';
  import type { Deal } from './deal.ts';
  import { asRival, rivals } from './rivals.ts';
  import { badge } from './view/extras.svelte.ts';
  import Picture from './view/Picture.svelte';

  let { deal }: { deal?: Deal } = $props();

  const deck = $derived(deal?.deck);
  const rival = $derived(asRival(deal?.match?.opponent));
</script>

{#if rival && badge.loaded}
  <Rule title={t(rivals[rival].name)}>
    {#snippet picture()}<badge.loaded {rival} --badge="92cqmin" />{/snippet}
    {t(rivals[rival].habit)}
  </Rule>
{/if}
{#if deal?.glimpse}
  <Rule title={t('pages.pairs.help.glimpse.title')}>
    {#snippet picture()}<Picture {deck} eyed={[1, 3, 4, 5, 7]} faces={{ 3: 7, 4: 20 }} />{/snippet}
    {t('pages.pairs.help.glimpse')}
  </Rule>
{/if}
{#if deal?.matchSize === 3}
  <Rule title={t('pages.pairs.help.triples.title')}>
    {#snippet picture()}<Picture {deck} faces={{ 0: 14, 5: 14, 7: 14 }} />{/snippet}
    {t('pages.pairs.help.triples')}
  </Rule>
{:else}
  <Rule title={t('pages.pairs.help.turn.title')}>
    {#snippet picture()}<Picture {deck} faces={{ 0: 14, 5: 14 }} />{/snippet}
    {t('pages.pairs.help.turn')}
  </Rule>
{/if}
<Rule title={t('pages.pairs.help.miss.title')}>
  {#snippet picture()}<Picture {deck} faces={{ 2: 29, 6: 5 }} gaps={[0, 5]} />{/snippet}
  {t('pages.pairs.help.miss')}
</Rule>
{#if !deal || deal.match || deal.variant !== 'station'}
  <Rule title={t('pages.pairs.help.win.title')}>
    {#snippet picture()}<Picture
        {deck}
        faces={{ 4: 16, 7: 16 }}
        gaps={[0, 1, 2, 3, 5, 6, 8]}
      />{/snippet}
    {t('pages.pairs.help.win')}
  </Rule>
{/if}
<Rule title={t('pages.pairs.help.slip.title')}>
  {#snippet picture()}<Picture {deck} faces={{ 3: 11, 8: 22 }} gaps={[1, 6]} />{/snippet}
  {t('pages.pairs.help.slip')}
</Rule>
<Rule title={t('pages.pairs.help.stars.title')}>
  {#snippet picture()}<Stars count={3} size="28cqmin" arch />{/snippet}
  {t('pages.pairs.help.stars')}
  {#if deal?.marks}{t('pages.pairs.help.marks', { two: deal.marks[0], three: deal.marks[1] })}{/if}
</Rule>
