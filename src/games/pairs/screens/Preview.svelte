<!-- The paused board. It shows no more than the board will: a mismatch has been hidden by the pause. -->
<script lang="ts">
  import Picture from '../board/Picture.svelte';
  import { holesOf, rowsOf } from '../model/deal.ts';
  import { gapsOf, isMismatch, type State } from '../model/rules.ts';

  let { state }: { state: State } = $props();

  const { deal } = $derived(state);
  const up = $derived(isMismatch(state) ? [] : state.up);
</script>

<Picture
  columns={deal.columns}
  rows={rowsOf(deal)}
  holes={holesOf(deal)}
  deck={deal.deck}
  gaps={gapsOf(state)}
  faces={Object.fromEntries(up.map((tile) => [tile, deal.tiles[tile]!]))}
/>
