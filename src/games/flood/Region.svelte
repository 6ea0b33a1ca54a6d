<!-- The player's region, outlined. It hides the tiles that it has taken in. -->
<script lang="ts">
  import { stamps } from '../../ui/shapes.ts';
  import { colourAt, regionOf, sideOf, type Board } from './board.ts';
  import { palette } from './palette.ts';
  import { tiles } from './tiles.ts';

  let { board }: { board: Board } = $props();

  const side = $derived(sideOf(board));
  const { fill, ink, symbol } = $derived(palette[colourAt(board, 0)]!);
  const shape = $derived(tiles(regionOf(board), side));
  const line = $derived(1.8 + side / 7);
</script>

<path d={shape} stroke="var(--card)" stroke-width={7.4 + line} />
<path d={shape} stroke="var(--ink)" stroke-width={6 + line} />
<path d={shape} {fill} stroke={fill} stroke-width="6" />
<path class="symbol" d={stamps([0], side, symbol)} fill={ink} />
