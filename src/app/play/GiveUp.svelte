<!-- Asks before Retry or Quit ends a round that has been played, and says what that costs. -->
<script lang="ts">
  import { policyOf } from '../../engine/origin.ts';
  import { t } from '../../messages/t.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { retriesAfresh } from '../round/deals.ts';
  import type { RunningRound } from '../round/running.svelte.ts';

  interface Props {
    entry: GameEntry;
    round: RunningRound;
    by: 'retry' | 'quit';
    onclose: () => void;
  }
  let { entry, round, by, onclose }: Props = $props();

  const policy = $derived(policyOf(round.record.origin));
  const assisted = $derived(policy.secondTry === 'assisted' && !round.mode.fixed);

  const retryCost = $derived.by(() => {
    if (retriesAfresh(entry, round.record)) return 'pages.giveUp.retry.fresh';
    return assisted ? 'pages.giveUp.retry.assisted' : 'pages.giveUp.retry.free';
  });
  // A deal of free play never comes round again, so there is no second try to warn of.
  const quitCost = $derived(
    assisted && policy.retry === 'deal' ? 'pages.giveUp.quit.assisted' : 'pages.giveUp.quit.free',
  );
</script>

{#if by === 'retry'}
  <Confirm
    title={t('pages.giveUp.retry.title')}
    message={t(retryCost)}
    action={t('play.retry')}
    onconfirm={() => round.retry()}
    {onclose}
  />
{:else}
  <Confirm
    title={t('pages.giveUp.quit.title')}
    message={t(quitCost)}
    action={t('play.quit')}
    onconfirm={() => round.quit()}
    {onclose}
  />
{/if}
