<script lang="ts">
  import Rule from '../../ui/Rule.svelte';
  import { playOut } from './board.ts';
  import Tray from './Tray.svelte';

  const [start, second, third, , nearly] = playOut('3312031145124200', [1, 4, 2, 0]);
</script>

<Rule title="Start in the corner">
  {#snippet picture()}<Tray board={start!} />{/snippet}
  The outlined region is yours: the top-left cell, and the cells of its colour joined to it along edges.
</Rule>
<Rule title="Pick a colour">
  {#snippet picture()}<Tray board={second!} />{/snippet}
  Your region turns that colour, and takes in the cells of it that it touches. Each pick is one move.
</Rule>
<Rule title="Flood it within par">
  {#snippet picture()}<Tray board={nearly!} />{/snippet}
  Make the board one colour before your moves run out. It can always be done, but not by just grabbing
  the most cells. Match the best possible for a perfect game.
</Rule>
<Rule title="Stuck?">
  {#snippet picture()}<Tray board={third!} advised={2} />{/snippet}
  Hint shows a best move and Undo takes one back; either marks the result as assisted. Afterwards, Review
  shows where moves were lost.
</Rule>
