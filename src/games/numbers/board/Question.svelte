<!-- Asks before a Rewind or the end of a round, and says what it costs. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { digitsOf } from '../cells.ts';
  import type { State } from '../state.ts';
  import type { RewindPlan } from '../view/rewind.svelte.ts';

  interface Props {
    about: 'rewind' | 'resign';
    game: State;
    rewind: RewindPlan;
    onconfirm: () => void;
    onclose: () => void;
  }
  let { about, game, rewind, onconfirm, onclose }: Props = $props();

  const { moves, points, certain } = $derived(rewind);
</script>

{#if about === 'rewind'}
  <Confirm
    title={t('numbersPlay.rewind.title')}
    message={t(certain ? 'numbersPlay.rewind.cost' : 'numbersPlay.rewind.mostCost', {
      moves,
      points,
    })}
    action={t('numbers.rewind')}
    {onconfirm}
    {onclose}
  />
{:else}
  <Confirm
    title={t('numbersPlay.resign.title')}
    message={t('numbersPlay.resign.cost', { left: digitsOf(game.position.cells).length })}
    action={t('numbers.resign')}
    {onconfirm}
    {onclose}
  />
{/if}
