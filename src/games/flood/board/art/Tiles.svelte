<!-- The board as it was dealt, as two paths for each colour. -->
<script lang="ts">
  import { stamps } from '../../../../ui/shapes.ts';
  import { cellsOf, sideOf, type Board, type Twists } from '../../model/board.ts';
  import { palette } from '../palette.ts';
  import { tiles } from './outline.ts';

  let { board, twists }: { board: Board; twists: Twists } = $props();

  const side = $derived(sideOf(board));
  /** These carry their symbol in a corner. See Marks. */
  const marked = $derived([...(twists.passengers ?? []), ...(twists.tunnels ?? []).flat()]);
</script>

{#each palette as { fill, ink, symbol }, colour (colour)}
  {const cells = $derived(cellsOf(board, colour))}
  {const bare = $derived(cells.filter((cell) => !marked.includes(cell)))}
  <path d={tiles(cells, side)} {fill} />
  <path class="symbol" d={stamps(bare, side, symbol)} fill={ink} fill-opacity="0.72" />
{/each}
