<script lang="ts">
  import { t } from '../../messages/t.ts';
  import { setOf } from './deal.ts';
  import { wasInterruptedOften, type State } from './rules.ts';
  import { spokenComparison } from './words.ts';

  let { state }: { state: State } = $props();
</script>

<!-- The board shows the mistake, but a screen reader cannot reach it behind the ticket. -->
{#if !setOf(state.deal)}<p class="offscreen">{spokenComparison(state)}</p>{/if}
{#if wasInterruptedOften(state)}
  <p class="muted">{t('pages.recall.summary.interrupted', { showings: state.interruptions })}</p>
{/if}
