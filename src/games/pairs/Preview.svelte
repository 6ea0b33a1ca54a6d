<!-- The paused board. It shows no more than the board will: a mismatch has been hidden by the pause. -->
<script lang="ts">
  import { holesOf, rowsOf } from './deal.ts';
  import { gapsOf, isMismatch, type State } from './rules.ts';
  import Picture from './view/Picture.svelte';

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
