<!-- Shows a dialog from a chunk that may not have been fetched yet. -->
<script lang="ts" generics="Module">
  import { onMount, type Snippet } from 'svelte';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import { reportNotLoaded } from './reload.ts';

  interface Props {
    load: () => Promise<Module>;
    children: Snippet<[Module]>;
    /** Called when it could not be fetched, or Back is pressed before it is. */
    onclose: () => void;
    /** Called instead of the notice and `onclose`, when it could not be fetched. */
    onfail?: () => void;
  }
  let { load, children, onclose, onfail }: Props = $props();

  let module = $state.raw<Module>();

  // Play holds from the tap that asked for the dialog, however long it takes to arrive.
  $effect(() => (module ? undefined : dialogs.add(onclose)));

  onMount(async () => {
    try {
      module = await load();
    } catch {
      if (onfail) return onfail();
      reportNotLoaded();
      onclose();
    }
  });
</script>

{#if module}{@render children(module)}{/if}
