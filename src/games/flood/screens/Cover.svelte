<!-- A board of the chosen size, a few moves in. -->
<script lang="ts">
  import type { Options } from '../../../engine/contract/game.ts';
  import { hash } from '../../../engine/hash.ts';
  import { duelRegions } from '../board/art/region-art.ts';
  import Tray from '../board/art/Tray.svelte';
  import { COLOURS, playOut } from '../model/board.ts';
  import { duelModeOf, recipeOf } from '../model/duel/deal.ts';
  import { exampleDuel } from './example.ts';

  let { options }: { options: Options } = $props();

  const side = $derived(Number(options.size));
  const board = $derived.by(() => {
    const cells = Array.from(
      { length: side * side },
      (_, cell) => hash(`${side}/${cell}`) % COLOURS.length,
    );
    const moves = Array.from({ length: side }, (_, move) => move % COLOURS.length);
    return playOut(cells.join(''), moves).at(-1)!;
  });
</script>

{#if duelModeOf(options)}
  {const duel = $derived(exampleDuel(recipeOf(options, 1), Number(options.duelSize) + 2))}
  <Tray board={duel} regions={duelRegions(duel)} />
{:else}
  <Tray {board} />
{/if}
