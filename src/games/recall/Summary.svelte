<script lang="ts">
  import Comparison from './Comparison.svelte';
  import { answerOf, levelOf, wasInterruptedOften, type State } from './rules.ts';
  import { mistakes, spelt } from './words.ts';

  let { state }: { state: State } = $props();

  const title = $derived(state.deal.mode === 'backward' ? 'Reversed' : 'Number');
  const answer = $derived(answerOf(state));
  const marked = $derived(mistakes(state));
  const places = $derived(marked.map((place) => place + 1).join(', '));
</script>

<div
  class={['summary', { long: levelOf(state) > 9 }]}
  role="img"
  aria-label="{title}: {spelt(answer)}. Yours: {spelt(state.typed)}. Wrong at digit {places}."
>
  <div class="labels"><span class="muted">{title}</span><span class="muted">Yours</span></div>
  <Comparison {answer} typed={state.typed} {marked} />
</div>
{#if wasInterruptedOften(state)}
  <p class="muted">Assisted, because {state.interruptions} showings were interrupted.</p>
{/if}

<style>
  .summary {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    padding: min(10px, 2vh) 10px;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 1.375rem;
  }
  .long {
    font-size: 1rem;
  }
  .labels {
    display: grid;
    grid-template-rows: 1.25em 1.25em;
    align-items: center;
  }
</style>
