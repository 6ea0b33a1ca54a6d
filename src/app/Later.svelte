<!-- Shows a dialog from a chunk that may not have been fetched yet. -->
<script lang="ts" generics="Module">
  import { onMount, type Snippet } from 'svelte';
  import { page } from './load.ts';
  import { reportNotLoaded } from './reload.ts';

  interface Props {
    load: () => Promise<Module>;
    children: Snippet<[Module]>;
    /** Called when it could not be fetched, after the player has been told. */
    onclose?: () => void;
  }
  let { load, children, onclose }: Props = $props();

  let module = $state.raw<Module>();

  onMount(async () => {
    try {
      module = await page(load);
    } catch {
      reportNotLoaded();
      onclose?.();
    }
  });
</script>

{#if module}{@render children(module)}{/if}
