<!-- Three levels in a row of the chosen mode. In Backward, one number and its answer. -->
<script lang="ts">
  import type { Options } from '../../../engine/contract/game.ts';
  import Flaps from '../board/Flaps.svelte';
  import Sample from './Sample.svelte';

  let { options }: { options: Options } = $props();

  const earlier = $derived(options.mode === 'growing' ? ['4071', '40719'] : ['8526', '63058']);
</script>

<Sample left={0.6}>
  {#if options.mode === 'backward'}
    <Flaps digits="407193" />
    <Flaps digits="3917" groups={[3, 3]} tone="typed" cursor={4} />
  {:else}
    {#each earlier as digits (digits)}<Flaps {digits} groups={[3, 3]} tone="right" />{/each}
    <Flaps digits="407193" />
  {/if}
</Sample>
