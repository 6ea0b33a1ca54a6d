<!-- The matches that one side has taken, the latest on top. Its parent sets `--pile`, its width. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { afterPaint } from '../../../ui/after-paint.svelte.ts';
  import type { Deck } from '../model/deal.ts';
  import Face from './Face.svelte';
  import { LANDING_MS } from './flight.ts';

  interface Props {
    faces: readonly number[];
    deck: Deck;
    element?: Element;
  }
  let { faces, deck, element = $bindable() }: Props = $props();

  const TILTS = [-7, 5, -2, 9];

  const atFirst = untrack(() => faces.length);
  // A match is not seen here until it has flown in.
  const drawn = afterPaint(() => faces);
  const top = $derived([...drawn.current.keys()].slice(-TILTS.length));
</script>

<span class="pile" dir="ltr" aria-hidden="true" bind:this={element}>
  {#each top as index (index)}
    <span
      class={{ landing: index >= atFirst }}
      style:rotate="{TILTS[index % TILTS.length]}deg"
      style:animation-delay="{LANDING_MS}ms"
    >
      <Face face={drawn.current[index]!} {deck} />
    </span>
  {/each}
</span>

<style>
  .pile {
    position: relative;
    flex: none;
    inline-size: var(--pile);
    block-size: var(--pile);
  }
  /* The place for a first match. */
  .pile::before {
    content: '';
    position: absolute;
    inset: 6%;
    border: 2px dashed;
    border-radius: 18%;
    opacity: 0.3;
  }
  .pile span {
    position: absolute;
    inset: 0;
  }
  .landing {
    animation: land var(--brisk) var(--ease) backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
    }
    1% {
      opacity: 1;
      scale: 1.2;
    }
  }
</style>
