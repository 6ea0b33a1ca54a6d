<!-- Offers the ways out of a dead end, or help after a run of Generates. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { LiveRound } from '../../../ui/game-module.ts';
  import type { DeadEnd } from '../puzzle.ts';
  import { isAvailable, type ToolName } from '../state.ts';
  import Sample from './Sample.svelte';
  import Tools from './Tools.svelte';

  interface Props extends Omit<ComponentProps<typeof Tools>, 'names'> {
    round: Pick<LiveRound, 'quit' | 'retry'>;
    reason: DeadEnd | 'streak';
    onresign: () => void;
    onclose: () => void;
  }
  let { round, game, reason, rewind, onuse, onresign, onclose }: Props = $props();

  const CAUSES: Record<DeadEnd, MessageKey> = {
    frozen: 'numbersPlay.stuck.frozen',
    full: 'numbersPlay.stuck.full',
    stuck: 'numbersPlay.stuck.stuck',
    spent: 'numbersPlay.stuck.spent',
  };

  const offers = $derived<ToolName[]>(
    game.deal.scored
      ? ['rewind', 'undo', 'shuffle', reason === 'streak' ? 'hint' : 'fifth']
      : ['hint', 'undo'],
  );
  const names = $derived(offers.filter((name) => isAvailable(game, name)));
  const title = $derived.by(() => {
    if (reason === 'streak') return t('numbersPlay.stuck.streakTitle');
    return t(reason === 'spent' ? 'numbersPlay.stuck.spentTitle' : 'numbersPlay.stuck.title');
  });
</script>

<Dialog {title} {onclose} sudden>
  {#if !game.deal.scored}
    <div class="left" aria-hidden="true"><Sample cells={game.position.cells} /></div>
  {/if}
  <p>
    {reason === 'streak'
      ? t('numbersPlay.stuck.streak', { generates: game.position.streak })
      : t(CAUSES[reason])}
    {#if names.length === 0}{t('numbersPlay.stuck.hopeless')}{/if}
  </p>
  {#if names.length > 0}<Tools {game} {names} {rewind} {onuse} />{/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('core.close')}</button>
    {#if !game.deal.scored}
      <button class="button primary" onclick={() => round.retry()}>{t('play.retry')}</button>
    {:else if isAvailable(game, 'resign')}
      <button class="button danger" onclick={onresign}>{t('numbers.resign')}</button>
    {:else if names.length === 0}
      <button class="button primary" onclick={() => round.quit()}>
        {t('numbersPlay.stuck.quit')}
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
