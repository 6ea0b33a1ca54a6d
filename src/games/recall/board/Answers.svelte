<!-- The stars still in reach, over a disc for each of a set's answers with its tick or cross. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { close, tick } from '../../../ui/icons.ts';
  import Stars from '../../../ui/Stars.svelte';

  interface Props {
    stars: number;
    questions: number;
    /** How many have been put so far, this turn's included. */
    reached: number;
    answers: readonly boolean[];
  }
  let { stars, questions, reached, answers }: Props = $props();
</script>

<div class="answers" dir="ltr" style:--questions={questions}>
  <Stars count={stars} label={t('recall.reach', { stars })} />
  <div role="img" aria-label={t('recall.set', { answered: answers.length, questions })}>
    {#each { length: questions }, at}
      <span class={{ reached: at < reached, right: answers[at], wrong: answers[at] === false }}>
        {#if at < answers.length}<Icon path={answers[at] ? tick : close} />{/if}
      </span>
    {/each}
  </div>
</div>

<style>
  .answers {
    display: grid;
    flex: 1;
    place-content: center stretch;
    justify-items: center;
    gap: 2px;
    min-inline-size: 0;
    container-type: inline-size;
    font-size: min(22px, 5.5vmin);
  }
  [role='img'] {
    display: flex;
    gap: 0.25em;
    font-size: min(18px, 4.5vmin, 78cqw / var(--questions));
  }
  span {
    display: grid;
    inline-size: 1em;
    block-size: 1em;
    border: 2px solid var(--edge);
    border-radius: var(--radius-full);
    color: var(--paper);
  }
  span :global(svg) {
    inline-size: 100%;
    block-size: 100%;
    stroke-width: 3.5;
  }
  .reached {
    border-color: var(--accent-ink);
  }
  .right {
    background: var(--accent-ink);
  }
  .wrong {
    border-color: var(--bad);
    background: var(--bad);
  }
</style>
