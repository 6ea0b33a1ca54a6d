<!-- Asks before a game is conceded, and says what that costs. -->
<script lang="ts">
  import { otherSeat } from '../../../engine/seats.ts';
  import { t } from '../../../messages/t.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { conceder, type State } from '../model/rules.ts';
  import { nameOf } from './words.ts';

  interface Props {
    game: State;
    onconfirm: () => void;
    onclose: () => void;
  }
  let { game, onconfirm, onclose }: Props = $props();

  const { deal } = $derived(game);
  const loser = $derived(nameOf(deal, conceder(game)));
  const winner = $derived(nameOf(deal, otherSeat(conceder(game))));
</script>

<Confirm
  title={t('pairs.concede.title')}
  message={deal.marks ? t('pairs.concede.alone') : t('pairs.concede.match', { loser, winner })}
  action={t('pairs.concede')}
  {onconfirm}
  {onclose}
/>
