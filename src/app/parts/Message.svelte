<!-- A dialog whose only button is Close. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/t.ts';
  import Dialog from '../../ui/Dialog.svelte';

  let { title, children, onclose }: { title: string; children: Snippet; onclose: () => void } =
    $props();
</script>

<Dialog {title} {onclose}>
  {@render children()}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.close')}</button>
  {/snippet}
</Dialog>
