<!-- What the player did at the puzzle's key moment, if their game went through it. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { answerText } from '../board/explain.ts';
  import { inDuel, type AnyState } from '../model/either.ts';

  let { state }: { state: AnyState } = $props();

  const key = $derived(inDuel(state) ? undefined : state.deal.key);
  const text = $derived(inDuel(state) ? null : answerText(state));
</script>

{#if key && text}
  <p>
    {#if state.deal.variant !== 'second-look'}<b>
        {t('flood.key.title', { move: key.move + 1 })}
      </b>{/if}
    {text}
  </p>
{/if}

<style>
  p {
    font: var(--font-small);
    text-align: center;
    text-wrap: balance;
  }
</style>
