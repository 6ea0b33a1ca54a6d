<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { spokenComparison } from '../board/words.ts';
  import { isSet } from '../model/deal.ts';
  import { wasInterruptedOften, type State } from '../model/rules.ts';

  let { state }: { state: State } = $props();
</script>

<!-- The board shows the mistake, but a screen reader cannot reach it behind the ticket. -->
{#if !isSet(state.deal)}<p class="offscreen">{spokenComparison(state)}</p>{/if}
{#if wasInterruptedOften(state)}
  <p class="muted">{t('recall.summary.interrupted', { showings: state.interruptions })}</p>
{/if}
