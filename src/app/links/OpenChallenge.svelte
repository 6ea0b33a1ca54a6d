<script lang="ts">
  import { Refusal } from '../../engine/refusal.ts';
  import { t } from '../../messages/t.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { router } from '../router.svelte.ts';
  import { parseRoute } from '../routes.ts';
  import { findLink } from './paste.ts';

  let { onclose }: { onclose: () => void } = $props();

  const id = $props.id();
  let field: HTMLTextAreaElement;
  let error = $state('');

  function open() {
    try {
      const path = findLink(field.value);
      if (parseRoute(path).screen === 'missing') throw new Refusal('pages.paste.unknownGame');
      router.go(path);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      error = t(failure.reason);
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    open();
  }
</script>

<Dialog title={t('pages.paste.title')} {onclose}>
  <div>
    <label class="label" for={id}>{t('pages.paste.label')}</label>
    <textarea
      bind:this={field}
      class="field"
      {id}
      rows="3"
      dir="auto"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={Boolean(error)}
      oninput={() => (error = '')}
      {onkeydown}></textarea>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </div>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('core.cancel')}</button>
    <button class="button primary" onclick={open}>{t('pages.paste.open')}</button>
  {/snippet}
</Dialog>

<style>
  label {
    display: block;
  }
  textarea {
    resize: none;
  }
</style>
