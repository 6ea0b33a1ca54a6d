<script lang="ts">
  import { duelRegions } from '../board/art/region-art.ts';
  import Tray from '../board/art/Tray.svelte';
  import { inDuel, type AnyState } from '../model/either.ts';

  let { state }: { state: AnyState } = $props();

  const board = $derived(state.boards.at(-1)!);
</script>

<Tray {board} deal={state.deal} regions={inDuel(state) ? duelRegions(board) : undefined} />
