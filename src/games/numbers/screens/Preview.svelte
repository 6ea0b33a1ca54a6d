<!-- The paused board, or the top of a long one. -->
<script lang="ts">
  import Sample from '../board/Sample.svelte';
  import { COLUMNS } from '../model/cells.ts';
  import type { State } from '../model/state.ts';

  let { state }: { state: State } = $props();

  const ROWS = 8;
</script>

<Sample cells={state.position.cells.slice(0, ROWS * COLUMNS)} />
