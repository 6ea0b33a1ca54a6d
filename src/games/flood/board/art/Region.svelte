<!--
  One player's region, over the tiles that it has taken in. It has two layers that last and take
  turns: a move redraws the one that was behind, and washes it over the other.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import Layer from './Layer.svelte';
  import type { RegionArt } from './region-art.ts';

  let { region, side }: { region: RegionArt; side: number } = $props();

  interface Drawing {
    region: RegionArt;
    /** The cells that it added to the drawing before it. */
    taken: number[];
  }

  let last = untrack(() => ({ drawings: [{ region, taken: [] }] as Drawing[], front: 0 }));
  const { drawings, front } = $derived.by(() => {
    const before = last.drawings[last.front]!;
    const { cells, colour } = before.region;
    const taken = [...region.cells].filter((cell) => !cells.has(cell));
    const moved = colour !== region.colour || cells.size !== region.cells.size || taken.length > 0;
    const front = moved ? 1 - last.front : last.front;
    const drawings = [...last.drawings];
    drawings[front] = { region, taken: moved ? taken : before.taken };
    return (last = { drawings, front });
  });

  /** After an undo the new region cannot cover the last, which fades instead. */
  const receding = $derived(
    [...(drawings[1 - front]?.region.cells ?? [])].some((cell) => !region.cells.has(cell)),
  );

  function motionOf(index: number) {
    if (receding) return index === front ? null : 'fading';
    return index === front && drawings.length > 1 ? 'washing' : null;
  }
</script>

{#each drawings as drawing, index (index)}
  <Layer region={drawing.region} taken={drawing.taken} {side} motion={motionOf(index)} />
{/each}
