<!-- A lesson's hand and rings, over the cells. -->
<script lang="ts">
  import Pointer from '../../../ui/Pointer.svelte';
  import { middleOf } from './art/outline.ts';
  import type { Teaching } from './lessons.ts';

  let { teaching, side }: { teaching: Teaching; side: number } = $props();
</script>

{#snippet pointer(kind: 'hand' | 'ring', cell: number)}
  {const { x, y } = $derived(middleOf(cell, side))}
  <Pointer {kind} x="{x * 100}%" y="{y * 100}%" size="{(kind === 'hand' ? 70 : 100) / side}%" />
{/snippet}

{#each teaching.rings ?? [] as cell (cell)}{@render pointer('ring', cell)}{/each}
{#if teaching.tap !== undefined}{@render pointer('hand', teaching.tap)}{/if}
