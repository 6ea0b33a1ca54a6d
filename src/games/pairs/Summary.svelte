<script lang="ts">
  import { t } from '../../messages/t.ts';
  import { isCleared, type State } from './rules.ts';
  import { perfectTurns } from './solver.ts';
  import { nameOf } from './words.ts';

  let { state }: { state: State } = $props();

  const { deal, piles, slips, conceded } = $derived(state);
  const turns = $derived(perfectTurns[Number(deal.variant)]);
</script>

{#if !deal.marks}
  <p>
    {t('pages.pairs.summary.found', {
      first: nameOf(deal, 0),
      pairs: piles[0].length,
      second: nameOf(deal, 1),
      against: piles[1].length,
    })}
    {#if conceded !== null}{t('pages.pairs.summary.conceded', {
        name: nameOf(deal, conceded),
      })}{/if}
  </p>
{:else if isCleared(state) && (turns || deal.match)}
  <p>
    <b>{t('pages.pairs.summary.slips', { slips: slips[0] })}</b>
    {#if turns}
      {t(
        Number.isInteger(turns)
          ? 'pages.pairs.summary.perfectAbout'
          : 'pages.pairs.summary.perfect',
        { turns },
      )}
    {/if}
  </p>
{/if}

<style>
  p {
    font: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
</style>
