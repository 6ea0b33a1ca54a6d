<!-- Asks before Retry or Quit ends a round that has been played, and says what that costs. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { retriesAfresh } from '../../round/deals.ts';
  import { costOfLeaving, kindOf } from '../../round/origins/index.ts';
  import type { RunningRound } from '../../round/running.svelte.ts';

  interface Props {
    entry: GameEntry;
    round: RunningRound;
    by: 'retry' | 'quit';
    onclose: () => void;
  }
  let { entry, round, by, onclose }: Props = $props();

  const policy = $derived(kindOf(round.record.origin));
  const assisted = $derived(
    policy.secondTry === 'assisted' && !round.mode.fixed && !round.record.practice,
  );

  const retryCost = $derived.by(() => {
    if (retriesAfresh(entry, round.record)) return 'giveUp.retry.fresh';
    return assisted ? 'giveUp.retry.assisted' : 'giveUp.retry.free';
  });
  // A deal of free play never comes round again, so there is no second try to warn of.
  const quitCost = $derived(
    assisted && policy.retry === 'same' ? 'giveUp.quit.assisted' : 'giveUp.quit.free',
  );
</script>

{#if by === 'retry'}
  <Confirm
    title={t('giveUp.retry.title')}
    message={t(costOfLeaving(round.record) ?? retryCost)}
    action={t('play.retry')}
    onconfirm={() => round.retry()}
    {onclose}
  />
{:else}
  <Confirm
    title={t('giveUp.quit.title')}
    message={t(costOfLeaving(round.record) ?? quitCost)}
    action={t('play.quit')}
    onconfirm={() => round.quit()}
    {onclose}
  />
{/if}
