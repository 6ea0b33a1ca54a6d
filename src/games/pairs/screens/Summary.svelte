<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { nameOf } from '../board/words.ts';
  import { EXPRESS } from '../model/deal.ts';
  import { isCleared, type State } from '../model/rules.ts';
  import { perfectTurns } from '../solver/solve.ts';

  let { state }: { state: State } = $props();

  const { deal, piles, slips, conceded } = $derived(state);
  const turns = $derived(perfectTurns[Number(deal.variant)]);
  const score = $derived({
    first: nameOf(deal, 0),
    score: piles[0].length,
    second: nameOf(deal, 1),
    against: piles[1].length,
  });
</script>

{#if !deal.marks}
  {#if conceded !== null}<p>{t('pairs.summary.conceded', { name: nameOf(deal, conceded) })}</p>{/if}
{:else if deal.variant === EXPRESS}
  {#if deal.match}<p>{t('match.scoreByName', score)}</p>{/if}
{:else if isCleared(state) && (turns || deal.match)}
  <p>
    <b>{t('pairs.summary.slips', { slips: slips[0] })}</b>
    {#if turns}
      {t(Number.isInteger(turns) ? 'pairs.summary.perfectAbout' : 'pairs.summary.perfect', {
        turns,
      })}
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
