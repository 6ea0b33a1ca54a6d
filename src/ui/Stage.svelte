<!--
  The layout of every board: figures on top, then the board, a status line and the controls, which
  move beside the board in landscape. The board's area is a size container, so a board can fill it
  with `100cqw`, `100cqh` or `100cqmin`.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { LiveRound } from '../engine/contract/module.ts';
  import { t } from '../messages/t.ts';
  import { focusScreen } from './focus.ts';
  import Icon from './Icon.svelte';
  import { play } from './icons.ts';
  import { holdSteady } from './input/steady.ts';
  import Primer from './Primer.svelte';
  import Status from './Status.svelte';

  interface Props {
    round: Pick<LiveRound, 'waiting' | 'prompt' | 'primer' | 'watched' | 'resume'>;
    /** Shown, and read out when it changes. */
    status: string;
    /** Read out after the status, and not shown: what a sighted player sees on the board. */
    spoken?: string;
    /** A station's one teaching sentence, in place of the prompt. An empty one keeps its room. */
    lesson?: string | null;
    figures: Snippet;
    /** The board. While the round is waiting, it is not in the page. */
    children: Snippet;
    /** Stands behind Start or Continue. It must give nothing away. */
    backdrop?: Snippet;
    controls?: Snippet;
    /** Gives a tall board all the height. In portrait, words other than a lesson float over its foot. */
    fill?: boolean;
    /** In half of a split screen, the controls stand beside the board, two buttons wide. */
    rail?: boolean;
    /** The controls show part of the play, so they stay while a round is watched. */
    telling?: boolean;
  }
  let {
    round,
    status,
    spoken = '',
    lesson,
    figures,
    children,
    backdrop,
    controls,
    fill = false,
    rail = false,
    telling = false,
  }: Props = $props();

  const { primer, watched } = $derived(round);
  const advice = $derived(primer || watched ? null : (lesson ?? round.prompt));
  const hasControls = $derived(controls && (!watched || telling));
  // A primer's room stays too, except where the board needs it and has yet to start.
  const hadPrimer = untrack(() => Boolean(primer));
  const primed = $derived(fill ? Boolean(primer) : hadPrimer);
  // The room for advice stays after the advice has gone, so that the board does not jump.
  let advised = $state(false);
  $effect.pre(() => {
    if (advice) advised = true;
  });

  function resume() {
    focusScreen();
    round.resume();
  }
</script>

<div
  class={[
    'stage',
    {
      priming: primer,
      rail: rail && hasControls,
      fill,
      floating: fill && !primed && typeof lesson !== 'string',
    },
  ]}
  {@attach holdSteady}
>
  <div class="figures">{@render figures()}</div>
  <div class="board" data-board>
    {#if round.waiting}
      {@render backdrop?.()}
      <button class="button primary gate" onclick={resume}>
        <Icon path={play} size={40} />{t(
          round.waiting === 'start' ? 'play.start' : 'common.continue',
        )}
      </button>
    {:else}
      {@render children()}
    {/if}
  </div>
  <div class={['words', { advised, primed }]}>
    {#if primer}<Primer {...primer} />{/if}
    <p class="advice" aria-live="polite">
      {#key advice}{#if advice}<span>{advice}</span>{/if}{/key}
    </p>
    <Status shown={status} {spoken} />
  </div>
  {#if hasControls}<div class="controls" inert={watched}>{@render controls?.()}</div>{/if}
</div>

<style>
  .stage {
    --touch-action: none;
    display: grid;
    grid-template: auto minmax(var(--board-least, 140px), 1fr) auto auto / 100%;
    /* As a flex item it would be measured first, and each move would lay out the whole board twice. */
    block-size: 100%;
    max-inline-size: 720px;
    margin-inline: auto;
    padding: 6px 6px clamp(6px, 4vh - 14px, var(--space-4));
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .stage:global([data-movable]) {
    --touch-action: manipulation;
  }
  /* The parts are positioned, so that each is painted and hit-tested apart from the others. */
  .figures {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 6px;
    padding: clamp(0px, 6vh - 40px, var(--space-4)) 6px 6px;
  }
  .board {
    position: relative;
    display: grid;
    grid-area: 2 / 1;
    grid-template: 100% / 100%;
    place-items: center;
    container-type: size;
  }
  .gate {
    position: absolute;
    flex-direction: column;
    inline-size: min(168px, 86cqmin);
    aspect-ratio: 1;
    border-radius: var(--radius-full);
    box-shadow: 0 0 0 10px color-mix(in srgb, var(--accent), transparent 80%);
    font-size: min(var(--text-xl), 15cqmin);
  }
  .words {
    position: relative;
    display: grid;
    align-content: center;
    min-block-size: 3.1em;
    padding: 3px 6px;
    font-size: clamp(var(--text-s), 1.4vmin + 9px, var(--text-l));
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  .advised {
    min-block-size: 4.2em;
  }
  .primed {
    min-block-size: calc(var(--tap) + 18px + clamp(0em, 50vh - 300px, 1.25em));
  }
  .advice {
    color: var(--accent-ink);
    font-weight: var(--bold);
  }
  .advice span {
    display: block;
    animation: arrive var(--brisk) var(--ease);
  }
  .controls {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-self: center;
    gap: var(--space-2);
    inline-size: 100%;
    max-inline-size: 440px;
    padding-inline: clamp(0px, 10vw - 32px, 6px);
    touch-action: var(--touch-action);
  }
  .fill {
    padding-block: 6px;
  }
  @media (--portrait) and (aspect-ratio < 4/5) {
    .floating .words {
      grid-area: 2 / 1;
      place-self: end center;
      min-block-size: 0;
      margin-block-end: var(--space-1);
      border-radius: var(--radius-s);
      background: var(--paper);
      pointer-events: none;
    }
  }
  /* Half of a split screen. */
  @media (--portrait) and (height < 480px) {
    .stage {
      grid-template-rows: auto minmax(var(--board-least, 100px), 1fr) auto auto;
      padding-block: 2px var(--space-1);
    }
    .figures {
      padding-block: 0 2px;
    }
    .words {
      min-block-size: 2.4em;
      padding: 0;
      font-size: var(--text-xs);
      line-height: 1.15;
    }
    .controls {
      gap: var(--space-1);
    }
    .rail {
      grid-template-columns: minmax(0, 1fr) max(2 * var(--tap) + 8px, 24%);
      column-gap: 6px;
    }
    .rail .controls {
      grid-area: 1 / 2 / 4;
      justify-content: safe end;
      padding: 0;
    }
  }
  /* In a screen that is nearly square, a tall board is larger with the rest beside it. */
  @media (--portrait) and (aspect-ratio >= 4/5) {
    .fill {
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) 41%;
      column-gap: 6px;
    }
    .fill .board {
      grid-area: 1 / 1 / -1;
    }
    .fill .figures {
      padding-inline: 0;
    }
  }
  @media (--landscape) {
    .stage {
      --side: clamp(216px, 36%, 360px);
      grid-template: 0 auto minmax(min-content, 1fr) auto 0 / [board] minmax(0, 1fr) [side] var(
          --side
        );
      column-gap: var(--space-3);
      max-inline-size: min(1180px, 100vh + 380px);
      padding: clamp(6px, 5vh - 14px, var(--space-6)) var(--space-3);
    }
    .fill {
      padding-block: 6px;
    }
    :global([data-controls='left']) .stage {
      grid-template-columns: [side] var(--side) [board] minmax(0, 1fr);
    }
    .board {
      grid-area: 1 / board / -1;
    }
    .figures {
      grid-area: 2 / side;
      padding-inline: 0;
    }
    .words {
      grid-area: 3 / side;
    }
    .controls {
      grid-area: 4 / side;
      padding: 0;
    }
  }
  @media (--landscape) and (--tiny) {
    /* The board has no use for more width, and the words need it to stay on few lines. */
    .stage {
      --side: 47%;
    }
    .figures {
      padding: 0;
    }
    .words {
      min-block-size: 0;
      padding: 0;
      font-size: var(--text-xs);
    }
  }
  @media (--landscape) and (height > 600px) {
    .stage {
      grid-template-rows: 1fr auto minmax(9rem, auto) auto 1fr;
      column-gap: var(--space-6);
    }
  }
  /* A cramped screen has no room for a primer's tiles, so they borrow that of the figures. */
  @media (--short) or (height < 480px) {
    .primed {
      min-block-size: 2.4em;
    }
    .priming .figures {
      block-size: 0;
      padding: 0;
      overflow: hidden;
      visibility: hidden;
    }
    .priming .words {
      min-block-size: auto;
    }
  }
  /* Zoomed far in, the tiles do not fit beside a rail either. */
  @media (width < 300px) and (height < 480px) {
    .priming.rail {
      grid-template-rows: max-content max-content;
    }
    .priming.rail .words {
      grid-area: 1 / 1 / 2 / -1;
    }
    .priming.rail .controls {
      grid-area: 2 / 2;
    }
  }
  /* Under a ticket, the board is shown alone. */
  :global([data-ticket]) .stage.stage {
    display: block;
    padding: 6px;
  }
  :global([data-ticket]) .stage > :not(.board) {
    display: none;
  }
  :global([data-ticket]) .board {
    block-size: 100%;
  }
  @container (height < 56px) {
    :global([data-ticket]) .board > :global(*) {
      opacity: 0;
    }
  }
  @keyframes arrive {
    from {
      translate: 0 6px;
    }
  }
</style>
