<!-- Three levels in a row of the chosen mode. -->
<script lang="ts">
  import type { Options } from '../../engine/game.ts';
  import Digits from './Digits.svelte';
  import Sample from './Sample.svelte';

  let { options }: { options: Options } = $props();

  const levels = $derived(options.mode === 'growing' ? ['4071', '40719'] : ['8526', '63058']);
</script>

<Sample left={0.6}>
  {#each [...levels, '407193'] as digits (digits)}<Digits {digits} />{/each}
</Sample>
