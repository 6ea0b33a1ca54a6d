<!-- On a second look's ticket: why the move mattered. -->
<script lang="ts">
  import { answerWords } from '../board/words.ts';
  import type { State } from '../model/state.ts';

  let { state }: { state: State } = $props();

  const [move, reason] = $derived(answerWords(state));
</script>

{#if move}<p><b>{move}</b> {reason}</p>{/if}

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--accent-wash);
    font: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
  b {
    display: block;
  }
</style>
