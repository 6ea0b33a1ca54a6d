<!-- The share dialog, which is fetched only when it is wanted: it brings the QR encoder. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import Message from '../parts/Message.svelte';
  import type Share from './Share.svelte';

  let props: ComponentProps<typeof Share> = $props();

  let Loaded = $state.raw<typeof Share | 'failed' | null>(null);

  onMount(async () => {
    Loaded = await import('./Share.svelte').then(
      (module) => module.default,
      () => 'failed' as const,
    );
  });
</script>

{#if Loaded === 'failed'}
  <Message title="Sharing did not load" onclose={props.onclose}>
    <p>Check the connection, reload the app and try again. Your game is saved.</p>
  </Message>
{:else if Loaded}
  <Loaded {...props} />
{/if}
