<!-- Asks a guest for their name. It covers the ticket and the board, which would give the deal away. -->
<script lang="ts">
  import { nameProblem } from '../../../engine/names.ts';
  import type { Label } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import NameField from '../../parts/NameField.svelte';

  let { onstart, onclose }: { onstart: (name: string) => void; onclose: () => void } = $props();

  const id = $props.id();
  let name = $state('');
  let error = $state.raw<Label | null>(null);

  function oninput(text: string) {
    name = text;
    error = null;
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    error = nameProblem(name.trim());
    if (!error) onstart(name.trim());
  }
</script>

<Dialog title={t('guest.pass')} {onclose} opaque>
  <p>{t('guest.about')}</p>
  <form {id} {onsubmit}>
    <NameField label={t('guest.name')} value={name} error={error && t(error)} {oninput} />
  </form>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" form={id}>{t('play.start')}</button>
  {/snippet}
</Dialog>
