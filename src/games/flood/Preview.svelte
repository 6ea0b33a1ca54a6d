<script lang="ts">
  import Tray from './art/Tray.svelte';
  import { boardNow, type State } from './rules.ts';

  let { state }: { state: State } = $props();
</script>

<Tray board={boardNow(state)} deal={state.deal} />
