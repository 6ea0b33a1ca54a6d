<!-- The levels as a flight of steps, with a star over each one that earns it. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';

  interface Props {
    level: number;
    score: number;
    marks: readonly [number, number, number];
    /** The most stars that this round can earn. */
    stars: number;
  }
  let { level, score, marks, stars }: Props = $props();

  const [first, second, third] = $derived(marks);
  // Past the last star the flight moves along, so that there is always a step ahead.
  const steps = $derived(third + 1);
  const lowest = $derived(Math.max(1, level + 2 - steps));
</script>

<div
  role="img"
  aria-label={stars < 3
    ? t('recall.climb.two', { first, second })
    : t('recall.climb', { first, second, third })}
  dir="ltr"
>
  {#each Array.from({ length: steps }, (_, index) => lowest + index) as step, index (step)}
    <span
      class={['step', { climbed: step <= score, here: step === level }]}
      style:block-size="{16 + (48 * index) / (steps - 1)}%"
    >
      {#if marks.slice(0, stars).includes(step)}
        <span class="mark"><Stars of={1} count={Number(step <= score)} /></span>
      {/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    align-items: end;
    gap: 1.2%;
    min-inline-size: 0;
    max-inline-size: 280px;
    margin-block-end: var(--space-1);
    font-size: min(18px, 4.5vmin);
  }
  .step {
    position: relative;
    flex: 1;
    border-radius: var(--radius-xs) var(--radius-xs) 0 0;
    outline: 1px solid transparent;
    background: var(--edge);
    transition: background var(--brisk);
  }
  .here {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  .climbed {
    background: var(--accent-ink);
  }
  .mark {
    position: absolute;
    display: flex;
    inset-block-end: 100%;
    inset-inline-start: calc(50% - 0.5em);
  }
  @media (forced-colors: active) {
    .climbed {
      background: CanvasText;
    }
  }
</style>
