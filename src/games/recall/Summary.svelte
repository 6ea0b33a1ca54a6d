<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Comparison from './Comparison.svelte';
  import { setOf } from './deal.ts';
  import { answerOf, mistakes, wasInterruptedOften, type State } from './rules.ts';
  import { spokenComparison } from './words.ts';

  let { state }: { state: State } = $props();
</script>

{#if !setOf(state.deal)}
  <div class="summary" role="img" aria-label={spokenComparison(state)}>
    <div class="labels">
      <span>{t('pages.recall.summary.answer')}</span>
      <span>{t('pages.recall.summary.typed')}</span>
    </div>
    <Comparison answer={answerOf(state)} typed={state.typed} wrong={mistakes(state)} />
  </div>
{/if}
{#if wasInterruptedOften(state)}
  <p class="muted">{t('pages.recall.summary.interrupted', { showings: state.interruptions })}</p>
{/if}

<style>
  .summary {
    display: grid;
    inline-size: fit-content;
    margin-inline: auto;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--night);
    font-size: var(--text-m);
  }
  .labels {
    display: grid;
    grid-template-rows: 1.24em 1.24em;
    align-items: center;
    color: var(--on-night-muted);
  }
  @media (--short) {
    /* The board shows the same right beside the ticket, so here it is only for a screen reader. */
    .summary {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  span {
    font: var(--font-caption);
  }
</style>
