<!-- Hands a short message and its link to the clipboard or to the system's share sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MessageKey } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    url: string;
    copyLabel: MessageKey;
    /** Takes the place of Send, as the main action. It resolves to what the player must be told. */
    other?: { label: MessageKey; run: () => Promise<MessageKey | undefined> };
    fields: Snippet;
    /** What is shared, as a square picture or a few lines. */
    children: Snippet;
    onclose: () => void;
  }
  let { title, text, url, copyLabel, other, fields, children, onclose }: Props = $props();

  let outcome = $state<MessageKey>();
  /** Null once the dialog has closed, which may be before the clipboard answers. */
  let field: HTMLInputElement | null;

  const main = $derived(
    other ?? ('share' in navigator ? ({ label: 'share.send', run: send } as const) : null),
  );

  async function copy() {
    try {
      await navigator.clipboard.writeText(`${text}\n${url}`);
      outcome = 'share.copied';
    } catch {
      field?.select();
      outcome = 'share.notCopied';
    }
  }

  async function runMain() {
    outcome = undefined;
    outcome = (await main?.run()) ?? outcome;
  }

  async function send(): Promise<undefined> {
    try {
      await navigator.share({ title: t('title.app'), text, url });
    } catch (failure) {
      if ((failure as Error).name !== 'AbortError') await copy();
    }
  }
</script>

<Dialog {title} {onclose}>
  <div class="share">
    <div class="fields">{@render fields()}</div>
    <div class="shown">{@render children()}</div>
    <div>
      <input
        bind:this={field}
        class="field"
        dir="ltr"
        aria-label={t('share.link')}
        readonly
        value={url}
        onfocus={() => field?.select()}
      />
      <p class="muted" role="status">{outcome && t(outcome)}</p>
    </div>
  </div>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.close')}</button>
    <button class={['button', { primary: !main }]} onclick={copy}>{t(copyLabel)}</button>
    {#if main}<button class="button primary" data-costly onclick={runMain}>
        {t(main.label)}
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  .share,
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .shown {
    justify-self: center;
    inline-size: min(100%, 300px, max(190px, 100vh - 480px));
  }
  @media (--short) {
    .share {
      grid-template-columns: min(240px, max(160px, 100vh - 160px)) minmax(0, 1fr);
      align-items: center;
    }
    .shown {
      grid-area: 1 / 1 / 3;
      inline-size: 100%;
    }
  }
  input {
    border-color: var(--edge);
    color: var(--muted);
  }
</style>
