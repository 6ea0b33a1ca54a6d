<!-- Asks before a Rewind or the end of a round, and says what it costs. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { digitsOf } from '../model/cells.ts';
  import type { State } from '../model/state.ts';
  import type { RewindPlan } from './rewind.svelte.ts';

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
    title={t('numbers.rewind.title')}
    message={t(certain ? 'numbers.rewind.cost' : 'numbers.rewind.mostCost', {
      moves,
      points,
    })}
    action={t('numbers.rewind')}
    {onconfirm}
    {onclose}
  />
{:else}
  <Confirm
    title={t('numbers.resign.title')}
    message={t('numbers.resign.cost', { left: digitsOf(game.position.cells).length })}
    action={t('numbers.resign')}
    {onconfirm}
    {onclose}
  />
{/if}
