<!-- One place on the board: a tile face down, face up, or the gap that it left. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Face from './Face.svelte';

  interface Props {
    /** Null while face down, so that a hidden face is nowhere in the page. */
    face: number | null;
    cleared?: boolean;
    /** Half of a mismatch. */
    missed?: boolean;
  }
  let { face, cleared = false, missed = false }: Props = $props();

  /** A pair is cleared at once, but stays in sight for this long, with or without motion. */
  const FAREWELL_MS = 900;
  let gone = $state(untrack(() => cleared));

  $effect(() => {
    if (!cleared || gone) return;
    const timer = setTimeout(() => (gone = true), FAREWELL_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="place" aria-hidden="true">
  {#if !gone}
    <div class={['tile', { up: face !== null, cleared, missed }]}>
      <svg class="back" viewBox="0 0 24 24">
        <path d="M0 12h8.5a3.5 3.5 0 0 1 7 0H24M8.5 12a3.5 3.5 0 0 0 7 0" />
      </svg>
      <div class="front">
        {#if face !== null}<Face {face} />{/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    inset: 4%;
    border-radius: 16%;
    box-shadow: inset 0 0 0 1px var(--edge);
    container-type: size;
    /* WebKit lets a side that is edge-on take taps far beyond its own tile. */
    pointer-events: none;
  }
  .tile,
  .back,
  .front {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  /* Each side turns by itself, since WebKit with no GPU misplaces all that is under `preserve-3d`. */
  .up .back {
    transform: perspective(320cqmin) rotateY(90deg);
    transition: transform 0.1s ease-in;
  }
  .back {
    background: color-mix(in srgb, #2b2745, #8079ad calc(var(--lift) * 0.6));
    fill: none;
    stroke: var(--livery, #8d74cc);
    stroke-width: 1.6;
    transition: transform 0.26s var(--ease);
  }
  /* A transform at rest would give every hidden tile a layer of its own. */
  .up .front {
    animation: turn 0.26s 0.1s var(--ease) backwards;
  }
  .missed {
    animation: miss 0.3s 0.4s;
  }
  .cleared {
    animation: leave 0.55s 0.35s ease-in forwards;
  }
  @media (forced-colors: active) {
    .back {
      outline: 2px solid;
      outline-offset: -2px;
      stroke: currentColor;
    }
  }
  @keyframes turn {
    from {
      transform: perspective(320cqmin) rotateY(-90deg);
    }
  }
  @keyframes miss {
    25% {
      translate: -4%;
    }
    75% {
      translate: 4%;
    }
  }
  @keyframes leave {
    30%,
    55% {
      scale: 1.08;
    }
    to {
      scale: 0;
    }
  }
</style>
