<!-- A lesson's pointer, on a tile of the board that it lies over. -->
<script lang="ts">
  import Pointer from '../../../ui/Pointer.svelte';
  import { rowsOf, type Deal } from '../model/deal.ts';

  let { deal, tile }: { deal: Deal; tile: number } = $props();
</script>

<Pointer
  x="{(100 * ((tile % deal.columns) + 0.5)) / deal.columns}%"
  y="{(100 * (Math.floor(tile / deal.columns) + 0.5)) / rowsOf(deal)}%"
/>
