<!-- A board of the chosen size, with one pair turned. -->
<script lang="ts">
  import type { Options } from '../../engine/game.ts';
  import Sample from './Sample.svelte';

  let { options }: { options: Options } = $props();

  const side = $derived(Number(options.side));
</script>

<Sample {side} up={{ [side + 1]: 14, [side * (side - 1) - 1]: 14 }} />
