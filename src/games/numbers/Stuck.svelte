<!-- Offers the ways out of a dead end, or help after a run of Generates. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { isAvailable, type State, type ToolName } from './state.ts';
  import Tools from './Tools.svelte';
  import { DEAD_ENDS } from './words.ts';

  interface Props {
    game: State;
    reason: keyof typeof DEAD_ENDS | 'streak';
    onuse: (name: ToolName) => void;
    onquit: () => void;
    onclose: () => void;
  }
  let { game, reason, onuse, onquit, onclose }: Props = $props();

  const names = $derived<ToolName[]>([
    'rewind',
    'undo',
    'shuffle',
    reason === 'streak' ? 'hint' : 'fifth',
  ]);
  const message = $derived(
    reason === 'streak'
      ? `That is ${game.position.streak} Generates in a row with no pair.`
      : DEAD_ENDS[reason],
  );
  const hasWayOut = $derived(names.some((name) => isAvailable(game, name)));
</script>

<Dialog title={reason === 'streak' ? 'Need a hand?' : 'No pairs left'} {onclose} sudden>
  <p>{message} {hasWayOut ? 'Choose a way out.' : 'This deal cannot be won.'}</p>
  {#if hasWayOut}<Tools {game} {names} {onuse} />{/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>Close</button>
    {#if !hasWayOut}<button class="button primary" onclick={onquit}>Quit</button>{/if}
  {/snippet}
</Dialog>
