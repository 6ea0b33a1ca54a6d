<!-- Offers the ways out of a dead end, or help after a run of Generates. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { LiveRound } from '../../../engine/contract/module.ts';
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { DeadEnd } from '../model/puzzle.ts';
  import { isAvailable, type Action, type State, type ToolName } from '../model/state.ts';
  import Sample from './Sample.svelte';
  import Tools from './Tools.svelte';

  interface Props extends Omit<ComponentProps<typeof Tools>, 'names'> {
    round: Pick<LiveRound<State, Action>, 'act' | 'priceOf' | 'reach' | 'quit' | 'retry'>;
    reason: DeadEnd | 'streak';
    onresign: () => void;
    onclose: () => void;
  }
  let { round, game, reason, rewind, onuse, onresign, onclose }: Props = $props();

  const CAUSES: Record<DeadEnd, MessageKey> = {
    frozen: 'numbers.stuck.frozen',
    full: 'numbers.stuck.full',
    stuck: 'numbers.stuck.stuck',
    spent: 'numbers.stuck.spent',
  };

  const isExpress = $derived(game.deal.level === 'express');
  const offers = $derived<ToolName[]>(
    game.deal.scored
      ? ['rewind', 'undo', 'shuffle', reason === 'streak' ? 'hint' : 'fifth']
      : ['hint', 'undo'],
  );
  const names = $derived(offers.filter((name) => isAvailable(game, name)));
  const title = $derived.by(() => {
    if (reason === 'streak') return t('numbers.stuck.streakTitle');
    return t(reason === 'spent' ? 'numbers.stuck.spentTitle' : 'numbers.stuck.title');
  });

  /** Retry would give up the rated try, where a run of Undos costs one star. */
  function startOver() {
    for (let moves = game.past.length; moves > 0; moves--) round.act({ type: 'undo' });
  }
</script>

<Dialog {title} {onclose} sudden>
  {#if !game.deal.scored}
    <div class="left" aria-hidden="true"><Sample cells={game.position.cells} /></div>
  {/if}
  <p>
    {reason === 'streak'
      ? t('numbers.stuck.streak', { generates: game.position.streak })
      : t(isExpress ? 'numbers.stuck.express' : CAUSES[reason])}
    {#if names.length === 0}{t('numbers.stuck.hopeless')}{/if}
  </p>
  {#if names.length > 0}<Tools {round} {game} {names} {rewind} {onuse} />{/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.close')}</button>
    {#if isExpress}
      <button class="button primary" onclick={startOver}>{t('numbers.stuck.startOver')}</button>
    {:else if !game.deal.scored}
      <button class="button primary" onclick={() => round.retry()}>{t('play.retry')}</button>
    {:else if isAvailable(game, 'resign')}
      <button class="button danger" onclick={onresign}>{t('numbers.resign')}</button>
    {:else if names.length === 0}
      <button class="button primary" onclick={() => round.quit()}>
        {t('numbers.stuck.quit')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .left {
    display: grid;
    place-content: center;
    block-size: 8rem;
    container-type: size;
  }
  @media (--short) or (--tiny) {
    .left {
      display: none;
    }
  }
</style>
