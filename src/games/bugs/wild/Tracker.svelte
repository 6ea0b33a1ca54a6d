<!-- A lesson's pointer, which follows a bug across its positioned parent, the table. -->
<script lang="ts">
  import Pointer from '../../../ui/Pointer.svelte';
  import { isPest } from '../bug.ts';
  import { HEIGHT, WIDTH } from '../table.ts';
  import type { Walker } from '../view/scene.ts';

  let { bug }: { bug: Walker } = $props();

  const pest = $derived(isPest(bug));
</script>

<div style:translate="{(100 * bug.x) / WIDTH}% {(100 * bug.y) / HEIGHT}%">
  <Pointer kind={pest ? 'hand' : 'ring'} x="0px" y="0px" size={pest ? '20%' : '25%'} />
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
</style>
