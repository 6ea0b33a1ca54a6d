<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Message from '../../parts/Message.svelte';
  import InstallSteps from './InstallSteps.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Message title={t('home.install')} {onclose}><InstallSteps /></Message>
