<!-- Opens a friend's link that is pasted, or read as a QR code from the camera or a picture. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Refusal } from '../../engine/refusal.ts';
  import type { Label } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { router } from '../shell/router.svelte.ts';
  import { parseRoute } from '../shell/routes.ts';
  import { findLink } from './paste.ts';
  import Camera from './scan/Camera.svelte';
  import { readPicture } from './scan/read-code.ts';

  let { onclose }: { onclose: () => void } = $props();

  const SCAN = 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M7 12h10';
  const PICTURE = 'M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1';

  const id = $props.id();
  let pasted = $state('');
  let scanning = $state(false);
  let picker: HTMLInputElement;
  let error = $state.raw<{ reason: Label; ofPaste?: true } | null>(null);
  let left = false;
  onDestroy(() => (left = true));

  /** Opens the challenge in a text, or else gives the reason why it has none. */
  function open(text: string): Label | undefined {
    try {
      const path = findLink(text);
      if (parseRoute(path).screen === 'missing') return 'paste.unknownGame';
      scanning = false;
      router.go(path);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      return failure.reason;
    }
  }

  function openPasted() {
    const reason = open(pasted);
    if (reason) error = { reason, ofPaste: true };
  }

  function openCode(text: string) {
    if (!left && open(text)) error = { reason: 'scan.notOurs' };
  }

  function setScanning(on: boolean, reason?: Label) {
    scanning = on;
    error = reason ? { reason } : null;
  }

  function choosePicture() {
    setScanning(false);
    picker.click();
  }

  async function openPicture() {
    const [file] = picker.files ?? [];
    // Choosing the same file again must count as a change.
    picker.value = '';
    try {
      if (file) openCode(await readPicture(file));
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      error = { reason: failure.reason };
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    openPasted();
  }
</script>

<Dialog title={t('paste.title')} {onclose}>
  <div class="sources">
    <button class="button" data-costly onclick={() => setScanning(!scanning)}>
      <Icon path={SCAN} size={20} />{t(scanning ? 'scan.stop' : 'scan.start')}
    </button>
    <button class="button" data-costly onclick={choosePicture}>
      <Icon path={PICTURE} size={20} />{t('scan.picture')}
    </button>
    <input bind:this={picker} type="file" accept="image/*" hidden onchange={openPicture} />
  </div>
  {#if scanning}
    <Camera oncode={openCode} onstop={(reason) => setScanning(false, reason)} />
  {:else}
    <div>
      <label class="label" for={id}>{t('paste.label')}</label>
      <textarea
        bind:value={pasted}
        class="field"
        {id}
        rows="2"
        dir="auto"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={Boolean(error?.ofPaste)}
        oninput={() => (error = null)}
        {onkeydown}></textarea>
    </div>
  {/if}
  {#if error}<p class="error" role="alert">{t(error.reason)}</p>{/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    {#if !scanning}
      <button class="button primary" onclick={openPasted}>{t('paste.open')}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .sources button {
    flex: 1 1 auto;
    min-block-size: var(--tap);
    padding-inline: var(--space-2);
  }
  label {
    display: block;
  }
  textarea {
    resize: none;
  }
</style>
