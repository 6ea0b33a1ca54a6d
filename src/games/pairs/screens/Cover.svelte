<!-- A board of the chosen size and deck, with one pair turned. -->
<script lang="ts">
  import type { Options } from '../../../engine/contract/game.ts';
  import Picture from '../board/Picture.svelte';

  let { options }: { options: Options } = $props();

  const side = $derived(Number(options.side));
  const deck = $derived(options.deck === 'travel' ? 'travel' : 'signs');
  const face = $derived(deck === 'travel' ? 7 : 14);
</script>

<Picture columns={side} {deck} faces={{ [side + 1]: face, [side * (side - 1) - 1]: face }} />
