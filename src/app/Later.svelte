<!-- Shows a dialog from a chunk that may not have been fetched yet. -->
<script lang="ts" generics="Module">
  import { onMount, type Snippet } from 'svelte';
  import { reloadIfOnline } from './reload.ts';
  import { notices } from './notices.svelte.ts';
  import { page } from './load.ts';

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
      notices.add({
        text: 'Part of the app did not load. Your games are saved.',
        action: { label: 'Try again', run: reloadIfOnline },
      });
      onclose?.();
    }
  });
</script>

{#if module}{@render children(module)}{/if}
