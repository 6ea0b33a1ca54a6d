<script lang="ts">
  import { untrack } from 'svelte';
  import { nameProblem } from '../../engine/names.ts';
  import type { MessageKey } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import type { Score } from '../../storage/records.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { formatDuration } from '../format.ts';
  import Choices from '../parts/Choices.svelte';
  import NameField from '../parts/NameField.svelte';
  import QrCode from './QrCode.svelte';
  import { textPath, withScore } from './write.ts';

  interface Props {
    entry: GameEntry;
    /** Where a friend gets the same deal. */
    path: string;
    /** Link text of the position now, where that can be shared instead. */
    position?: string;
    score?: Score & { variant: string };
    onrename?: (name: string) => void;
    onclose: () => void;
  }
  let { entry, path, position, score, onrename, onclose }: Props = $props();

  let board = $state('deal');
  let typed = $state(untrack(() => score?.name ?? ''));
  let outcome = $state<MessageKey>();
  let field: HTMLInputElement;

  // A link can go without a name, so only a name that is too long is an error.
  const error = $derived(typed.trim() ? nameProblem(typed.trim()) : null);
  const name = $derived(error ? '' : typed.trim());
  const positionPath = $derived(position ? textPath(entry.id, position) : path);
  const chosen = $derived(board === 'position' ? positionPath : path);
  const url = $derived.by(() => {
    const shared = score ? withScore(entry, chosen, { ...score, name }) : chosen;
    return `${location.origin}${location.pathname}#/${shared}`;
  });
  const text = $derived(
    score
      ? t('pages.share.dare', {
          game: t(entry.name),
          result: entry.describe(score),
          time: formatDuration(score.activeMs),
          assisted: score.assisted,
        })
      : t('pages.share.invitation', { game: t(entry.name) }),
  );

  function oninput(value: string) {
    typed = value;
    if (name) onrename?.(name);
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(`${text}\n${url}`);
      outcome = 'pages.share.copied';
    } catch {
      field.select();
      outcome = 'pages.share.notCopied';
    }
  }

  async function send() {
    try {
      await navigator.share({ title: t('core.title.app'), text, url });
    } catch (failure) {
      if ((failure as Error).name !== 'AbortError') await copy();
    }
  }
</script>

<Dialog title={t(score ? 'pages.share.challenge' : 'pages.share.board')} {onclose}>
  <div class="share">
    {#if score}
      <NameField label={t('pages.share.from')} value={typed} error={error && t(error)} {oninput} />
    {:else if positionPath !== path}
      <Choices
        label={t('pages.share.which')}
        choices={[
          { value: 'deal', label: t('pages.share.start') },
          { value: 'position', label: t('pages.share.now') },
        ]}
        value={board}
        onchange={(value) => (board = value)}
      />
    {/if}
    <div class="code"><QrCode text={url} /></div>
    <div>
      <input
        bind:this={field}
        class="field"
        dir="ltr"
        aria-label={t('pages.share.link')}
        readonly
        value={url}
        onfocus={() => field.select()}
      />
      <p class="muted" role="status">{outcome && t(outcome)}</p>
    </div>
  </div>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('core.close')}</button>
    <button class={['button', { primary: !('share' in navigator) }]} onclick={copy}>
      {t('pages.share.copy')}
    </button>
    {#if 'share' in navigator}
      <button class="button primary" onclick={send}>{t('pages.share.send')}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .share {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .code {
    justify-self: center;
    inline-size: min(100%, 300px, max(190px, 100vh - 400px));
  }
  @media (--short) {
    .share {
      grid-template-columns: min(240px, 100vh - 160px) minmax(0, 1fr);
      align-items: center;
    }
    .code {
      grid-area: 1 / 1 / 3;
      inline-size: 100%;
    }
  }
  input {
    border-color: var(--edge);
    color: var(--muted);
  }
</style>
