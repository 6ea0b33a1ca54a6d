<!-- A board of the chosen size, a few moves in. -->
<script lang="ts">
  import type { Options } from '../../engine/game.ts';
  import { hash } from '../../engine/hash.ts';
  import { COLOURS, playOut } from './board.ts';
  import Tray from './art/Tray.svelte';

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

<Tray {board} />
