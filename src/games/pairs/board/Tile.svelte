<!-- A tile that turns up, turns back or flies to a pile. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Deck } from '../model/deal.ts';
  import Backs from './Backs.svelte';
  import Face from './Face.svelte';
  import { flightTo } from './flight.ts';

  interface Props {
    row: number;
    column: number;
    /** Null while face down, so that a hidden face is nowhere in the page. */
    face: number | null;
    deck: Deck;
    eyed: boolean;
    cleared: boolean;
    /** Part of a mismatch. */
    missed: boolean;
    pile?: Element;
    moving: boolean;
  }
  let { row, column, face, deck, eyed, cleared, missed, pile, moving }: Props = $props();

  // A tile that was already up when the board opened is not seen to turn up.
  let still = $state(untrack(() => !moving));
  $effect.pre(() => {
    if (face === null) still = false;
  });

  let gone = $state(false);
  const flight = $derived(
    cleared &&
      flightTo(
        untrack(() => pile),
        () => (gone = true),
      ),
  );
</script>

{#if !gone}
  <div
    class={['tile', { up: face !== null, cleared, missed, still }]}
    style="--row: {row}; --column: {column}"
    {@attach flight}
  >
    <div class="back"><Backs columns={1} rows={1} down={[0]} eyed={eyed ? [0] : []} /></div>
    {#if face !== null}<div class="front"><Face {face} {deck} /></div>{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
  }
  .tile {
    --turn: calc(1.5 * var(--brisk));
    --depth: perspective(calc(3 * var(--cell)));
    inset-block-start: calc(100% * var(--row) / var(--rows));
    inset-inline-start: calc(100% * var(--column) / var(--columns));
    inline-size: calc(100% / var(--columns));
    block-size: calc(100% / var(--rows));
  }
  /* It hides its own back in the board's drawing. */
  .tile:not(.still, .cleared)::before {
    content: '';
    position: absolute;
    inset: 1%;
    background: var(--paper);
  }
  /* Each side turns by itself, since WebKit with no GPU misplaces all that is under `preserve-3d`. */
  .back {
    animation: turn-back var(--brisk) var(--ease);
  }
  .up .back {
    transform: var(--depth) rotateY(90deg);
    animation: turn-away var(--turn);
  }
  .front {
    inset: 4%;
    animation: turn-up var(--turn);
  }
  .missed {
    animation: miss var(--turn) var(--turn);
  }
  .cleared {
    z-index: 1;
  }
  .cleared .front {
    animation:
      turn-up var(--turn),
      rise var(--brisk) var(--spring) var(--brisk) forwards;
  }
  .still div.back,
  .still .front {
    animation: none;
  }
  @keyframes turn-back {
    from {
      transform: var(--depth) rotateY(90deg);
    }
  }
  /* The two halves of a turn start and end together, since each start or end costs frames of work. */
  @keyframes turn-away {
    from {
      transform: var(--depth) rotateY(0deg);
      animation-timing-function: ease-in;
    }
    28% {
      transform: var(--depth) rotateY(90deg);
    }
  }
  @keyframes turn-up {
    from,
    28% {
      transform: var(--depth) rotateY(-90deg);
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
  @keyframes rise {
    to {
      scale: 1.08;
    }
  }
</style>
