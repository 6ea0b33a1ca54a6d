<!--
  The layout of every board: figures on top, then the board, a status line and the controls, which
  move beside the board in landscape. The board's area is a size container, so a board can fill it
  with `100cqw`, `100cqh` or `100cqmin`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ignoreBounce } from './bounce.ts';
  import { focusScreen } from './focus.ts';
  import type { LiveRound } from './game-module.ts';
  import Icon from './Icon.svelte';
  import { play } from './icons.ts';

  interface Props {
    round: Pick<LiveRound, 'waiting' | 'prompt' | 'resume'>;
    /** Shown, and read out when it changes. */
    status: string;
    /** Read out after the status, and not shown: what a sighted player sees on the board. */
    spoken?: string;
    figures: Snippet;
    /** The board. While the round is waiting, it is not in the page. */
    children: Snippet;
    controls?: Snippet;
    /** Gives the board all the height. In portrait the words then float over its foot. */
    fill?: boolean;
  }
  let { round, status, spoken = '', figures, children, controls, fill = false }: Props = $props();

  function resume(tap: MouseEvent) {
    ignoreBounce(tap);
    focusScreen();
    round.resume();
  }
</script>

<div class={['stage', { fill }]}>
  <div class="figures">{@render figures()}</div>
  <div class="board">
    {#if round.waiting}
      <button class="button primary gate" onclick={resume}>
        <Icon path={play} size={40} />{round.waiting}
      </button>
    {:else}
      {@render children()}
    {/if}
  </div>
  <div class="words">
    <!-- Keyed, so that a new message replaces the old one and does not count as that one moving. -->
    <p role="status">
      {#key status}{status}{/key} <span class="offscreen">{spoken}</span>
    </p>
    {#if round.prompt}<p class="prompt">{round.prompt}</p>{/if}
  </div>
  {#if controls}<div class="controls">{@render controls()}</div>{/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template: 'figures' auto 'board' minmax(180px, 1fr) 'words' auto 'controls' auto / 100%;
    /* As a flex item it would be measured first, and each move would lay out the whole board twice. */
    height: 100%;
    max-width: 720px;
    margin-inline: auto;
    padding: 6px 6px 10px;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .figures {
    display: flex;
    grid-area: figures;
    justify-content: center;
    gap: 6px;
    padding-block: clamp(0px, 6vh - 40px, 16px) 6px;
  }
  .board {
    position: relative;
    display: grid;
    grid-area: board;
    grid-template: 100% / 100%;
    place-items: center;
    container-type: size;
  }
  .gate {
    flex-direction: column;
    width: min(168px, 90cqmin);
    aspect-ratio: 1;
    border-radius: 50%;
    font-size: min(1.5rem, 28px);
    box-shadow: 0 0 0 10px color-mix(in srgb, var(--accent), transparent 80%);
  }
  .words {
    position: relative;
    display: grid;
    grid-area: words;
    align-content: center;
    min-height: 3.1em;
    padding-inline: 6px;
    font-size: clamp(0.875rem, 1.4vmin + 9px, 1.25rem);
    line-height: 1.25;
    text-align: center;
  }
  .prompt {
    color: var(--accent-ink);
    font-weight: 600;
  }
  .controls {
    display: flex;
    flex-direction: column;
    grid-area: controls;
    justify-self: center;
    gap: 8px;
    width: 100%;
    max-width: 440px;
  }
  @media (orientation: landscape) {
    .stage {
      grid-template:
        'board figures' auto 'board words' minmax(min-content, 1fr) 'board controls' auto
        / minmax(0, 1fr) clamp(216px, 36%, 360px);
      column-gap: 12px;
      max-width: min(1180px, 100vh + 380px);
      padding: clamp(6px, 5vh - 14px, 32px) 12px;
    }
  }
  @media (orientation: landscape) and (height < 380px) {
    /* The board has no use for more width, and the words need it to stay on few lines. */
    .stage {
      grid-template-columns: minmax(0, 1fr) 47%;
    }
    .figures {
      padding: 0;
    }
    .words {
      padding: 0;
      font-size: 0.75rem;
    }
  }
  @media (orientation: landscape) and (height > 600px) {
    .stage {
      grid-template:
        'board .' 1fr 'board figures' auto 'board words' minmax(9rem, auto) 'board controls' auto
        'board .' 1fr / minmax(0, 1fr) clamp(216px, 36%, 360px);
      column-gap: 28px;
    }
  }
  .fill {
    padding-block: 6px;
  }
  @media (orientation: portrait) {
    .fill .words {
      grid-area: board;
      place-self: end center;
      min-height: 0;
      margin-bottom: 4px;
      border-radius: var(--radius);
      background: var(--paper);
      pointer-events: none;
    }
  }
</style>
