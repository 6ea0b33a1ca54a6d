<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import { playOut } from './board.ts';
  import Tray from './Tray.svelte';

  const best = [1, 0, 5, 4, 2];
  const boards = playOut('3312031145124205', best);
</script>

<Rule title="Start in the corner">
  {#snippet picture()}<Tray board={boards[0]!} />{/snippet}
  The outlined region is yours. It starts at the top left, and joins along edges.
</Rule>
<Rule title="Pick a colour">
  {#snippet picture()}<Tray board={boards[1]!} />{/snippet}
  Your region turns that colour, and takes in the matching cells that it touches. That is one move.
</Rule>
<Rule title="Flood it within par">
  {#snippet picture()}<Tray board={boards[3]!} />{/snippet}
  Make it all one colour within par moves. There is always a way. Match the best possible for a perfect
  game.
</Rule>
<Rule title="Stuck?">
  {#snippet picture()}<Tray board={boards[1]!} advised={best[1]} />{/snippet}
  Hint shows a best move and Undo takes one back. Either marks the result as assisted.
</Rule>
