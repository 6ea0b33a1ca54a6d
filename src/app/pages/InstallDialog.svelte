<script lang="ts">
  import Message from '../parts/Message.svelte';
  import InstallSteps from './InstallSteps.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Message title="Install Fivestop" {onclose}><InstallSteps /></Message>
