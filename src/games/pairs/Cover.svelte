<!-- A board of the chosen size and deck, with one pair turned. -->
<script lang="ts">
  import type { Options } from '../../engine/game.ts';
  import { travel } from './view/extras.svelte.ts';
  import Picture from './view/Picture.svelte';

  let { options }: { options: Options } = $props();

  const side = $derived(Number(options.side));
  const deck = $derived(options.deck === 'travel' ? 'travel' : 'signs');
  const face = $derived(deck === 'travel' ? 7 : 14);

  $effect(() => {
    // The cover can do without its two pictures, and Start reports a deck that will not load.
    if (deck === 'travel') travel.load().catch(() => {});
  });
</script>

<Picture columns={side} {deck} faces={{ [side + 1]: face, [side * (side - 1) - 1]: face }} />
