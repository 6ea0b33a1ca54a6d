<!-- Asks before something that cannot be taken back. Either answer calls `onclose`. -->
<script lang="ts">
  import { t } from '../messages/t.ts';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    message: string;
    /** The action's own name, for the button that does it. */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }
  let { title, message, action, onconfirm, onclose }: Props = $props();

  function agree() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{message}</p>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" onclick={agree}>{action}</button>
  {/snippet}
</Dialog>
