<!-- The layout of a Review: a board, what happened on it, and the buttons that step through the game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../../messages/t.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import * as icons from '../../../../ui/icons.ts';
  import type { Better } from '../../solver/advice.ts';
  import Timeline from './Timeline.svelte';

  interface Props {
    colours: number[];
    better: Better[];
    step: number;
    onseek: (step: number) => void;
    top: Snippet;
    picture: Snippet;
    caption: string | null;
    reason?: string | null;
    summary: string;
    /** Between Previous and Next. */
    middle?: Snippet;
    /** The main button. */
    action: Snippet;
  }
  let {
    colours,
    better,
    step,
    onseek,
    top,
    picture,
    caption,
    reason,
    summary,
    middle,
    action,
  }: Props = $props();
</script>

<div class="review">
  <div class="row">{@render top()}</div>
  <div class="picture">{@render picture()}</div>
  <p role="status">
    <b>{caption}</b>
    {#if reason}<span>{reason}</span>{/if}
    <span class="summary">{summary}</span>
  </p>
  <div class="transport">
    <Timeline {colours} {better} {step} {onseek} />
    <div class="row">
      <div class="row steps" dir="ltr">
        <button
          class="button"
          aria-label={t('flood.review.previous')}
          aria-disabled={step === 0}
          onclick={() => onseek(Math.max(0, step - 1))}
        >
          <Icon path={icons.previous} />
        </button>
        {@render middle?.()}
        <button
          class="button"
          aria-label={t('flood.review.next')}
          aria-disabled={step === colours.length}
          onclick={() => onseek(Math.min(colours.length, step + 1))}
        >
          <Icon path={icons.next} />
        </button>
      </div>
      {@render action()}
    </div>
  </div>
</div>

<style>
  .review {
    display: grid;
    grid-template: auto minmax(150px, 1fr) auto auto / 100%;
    gap: 6px;
    min-block-size: min(100dvh - 190px, 100vw + 170px, 600px);
  }
  .row {
    display: flex;
    gap: 6px;
  }
  .row > :global(.button) {
    flex: 1 1 4em;
    min-block-size: var(--tap);
    padding: 0 var(--space-1);
    font-size: clamp(var(--text-s), 4.2vmin, var(--text-m));
  }
  .row > :global([aria-pressed='true']) {
    background: var(--ink);
    color: var(--paper);
  }
  .transport > .row {
    flex-wrap: wrap;
    justify-content: center;
  }
  .steps {
    flex: none;
  }
  .steps > :global(.button) {
    flex: none;
    inline-size: var(--tap);
  }
  .picture {
    display: grid;
    place-items: center;
    container-type: size;
  }
  p {
    display: grid;
    align-content: center;
    min-block-size: 5em;
    font: var(--font-small);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  .summary {
    color: var(--muted);
  }
  @media (forced-colors: active) {
    .row > :global([aria-pressed='true']) {
      border: 5px solid;
    }
  }
  @media (--short) {
    .review {
      --height: min(100dvh - 130px, 260px);
      grid-template: auto 1fr auto / var(--height) minmax(0, 1fr);
      gap: 0 var(--space-3);
      min-block-size: var(--height);
    }
    .picture {
      grid-area: 1 / 1 / 4;
    }
    p {
      min-block-size: 0;
      font-size: var(--text-xs);
    }
  }
  /* Half of a split screen: the words stand beside the board, and the buttons keep the width. */
  @media (--portrait) and (height < 480px) {
    .review {
      grid-template: auto minmax(100px, 1fr) auto / 2fr 3fr;
      min-block-size: calc(100dvh - 150px);
    }
    .review > .row,
    .transport {
      grid-column: 1 / -1;
    }
    p {
      font-size: var(--text-xs);
    }
  }
</style>
