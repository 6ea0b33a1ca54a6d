<!-- A board of the chosen size, with one pair turned. -->
<script lang="ts">
  import type { Options } from '../../engine/game.ts';
  import Picture from './Picture.svelte';

  let { options }: { options: Options } = $props();

  const side = $derived(Number(options.side));
</script>

<Picture {side} faces={{ [side + 1]: 14, [side * (side - 1) - 1]: 14 }} />
