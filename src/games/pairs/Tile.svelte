<!-- A tile that turns up, turns back or leaves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Face from './Face.svelte';

  interface Props {
    row: number;
    column: number;
    /** Null while face down, so that a hidden face is nowhere in the page. */
    face: number | null;
    cleared: boolean;
    /** Half of a mismatch. */
    missed: boolean;
    /** Its back. */
    children: Snippet;
  }
  let { row, column, face, cleared, missed, children }: Props = $props();

  /** A pair is cleared at once, but stays in sight for this long, with or without motion. */
  const FAREWELL_MS = 900;
  let gone = $state.raw(false);

  $effect(() => {
    if (!cleared) return;
    const timer = setTimeout(() => (gone = true), FAREWELL_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if !gone}
  <div
    class={['tile', { up: face !== null, cleared, missed }]}
    style="--row: {row}; --column: {column}"
  >
    <div class="back">{@render children()}</div>
    {#if face !== null}<div class="front"><Face {face} /></div>{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
  }
  .tile {
    --cell: calc(100% / var(--side));
    inset: calc(var(--row) * var(--cell)) auto auto calc(var(--column) * var(--cell));
    width: var(--cell);
    height: var(--cell);
    container-type: size;
  }
  /* Each side turns by itself, since WebKit with no GPU misplaces all that is under `preserve-3d`. */
  .back {
    animation: turn-back 0.26s var(--ease);
  }
  .up .back {
    transform: perspective(300cqmin) rotateY(90deg);
    animation: turn-away 0.36s;
  }
  .front {
    inset: 4%;
    border-radius: 15%;
    animation: turn-up 0.36s;
  }
  .missed {
    animation: miss 0.3s 0.36s;
  }
  .cleared {
    animation: leave 0.54s 0.36s ease-in forwards;
  }
  @keyframes turn-back {
    from {
      transform: perspective(300cqmin) rotateY(90deg);
    }
  }
  /* The two halves of a turn start and end together, since each start or end costs frames of work. */
  @keyframes turn-away {
    from {
      transform: perspective(300cqmin) rotateY(0deg);
      animation-timing-function: ease-in;
    }
    28% {
      transform: perspective(300cqmin) rotateY(90deg);
    }
  }
  @keyframes turn-up {
    from,
    28% {
      transform: perspective(300cqmin) rotateY(-90deg);
      animation-timing-function: ease-out;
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
