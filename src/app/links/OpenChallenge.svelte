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
  let error = $state.raw('');

  function open() {
    try {
      const path = findLink(field.value);
      if (parseRoute(path).screen !== 'play')
        throw new Refusal('That link is for a game that this app does not have.');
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

<Dialog title="Open a challenge" {onclose}>
  <div>
    <label class="label" for={id}>Paste the link, or the whole message</label>
    <textarea
      bind:this={field}
      class="field"
      {id}
      rows="3"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={Boolean(error)}
      oninput={() => (error = '')}
      {onkeydown}></textarea>
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </div>
  {#snippet actions()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={open}>Open</button>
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
