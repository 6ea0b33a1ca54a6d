<script lang="ts">
  import { untrack } from 'svelte';
  import { nameProblem } from '../../engine/names.ts';
  import { t } from '../../messages/t.ts';
  import type { Score } from '../../storage/records.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Choices from '../parts/Choices.svelte';
  import NameField from '../parts/NameField.svelte';
  import { settings } from '../settings.svelte.ts';
  import { writeLink } from './write.ts';
  import QrCode from './QrCode.svelte';

  interface Props {
    entry: GameEntry;
    /** Link text of the deal, and of the position now where that can be shared instead. */
    deal: string;
    position?: string;
    score?: Score;
    onclose: () => void;
  }
  let { entry, deal, position, score, onclose }: Props = $props();

  const boards = [
    { value: 'deal', label: 'From the start' },
    { value: 'position', label: 'As it is now' },
  ];
  let board = $state.raw('deal');
  let typed = $state.raw(untrack(() => score?.name ?? ''));
  let outcome = $state.raw('');
  let field: HTMLInputElement;

  // A link can go without a name, so only a name that is too long is an error.
  const error = $derived(typed.trim() ? nameProblem(typed.trim()) : null);
  const name = $derived(error ? '' : typed.trim());
  const text = $derived(board === 'position' && position ? position : deal);
  const path = $derived(writeLink(entry, text, score && { ...score, name }));
  const url = $derived(`${location.origin}${location.pathname}#/${path}`);

  function close() {
    if (name) settings.change({ name });
    onclose();
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      outcome = 'Link copied.';
    } catch {
      field.select();
      outcome = 'The browser would not copy it. The link is selected: copy it from there.';
    }
  }

  async function send() {
    const dare = score ? `${entry.describe(score)}. Can you beat it?` : 'try this board.';
    try {
      await navigator.share({ title: 'Fivestop', text: `${t(entry.name)}: ${dare}`, url });
    } catch (failure) {
      if ((failure as Error).name !== 'AbortError') await copy();
    }
  }
</script>

<Dialog title={score ? 'Challenge a friend' : 'Share this board'} onclose={close}>
  <div class="share">
    {#if score}
      <NameField
        label="From"
        value={typed}
        error={error && t(error)}
        oninput={(value) => (typed = value)}
      />
    {:else if position && position !== deal}
      <Choices label="Board" choices={boards} value={board} onchange={(value) => (board = value)} />
    {/if}
    <div class="code"><QrCode text={url} /></div>
    <div>
      <input
        bind:this={field}
        class="field"
        aria-label="Link"
        readonly
        value={url}
        onfocus={() => field.select()}
      />
      <p class="muted" role="status">{outcome}</p>
    </div>
  </div>
  {#snippet actions()}
    <button class="button" onclick={close}>Close</button>
    <button class={['button', { primary: !('share' in navigator) }]} onclick={copy}>
      Copy link
    </button>
    {#if 'share' in navigator}<button class="button primary" onclick={send}>Send</button>{/if}
  {/snippet}
</Dialog>

<style>
  .share {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .code {
    justify-self: center;
    width: min(100%, 300px, max(190px, 100vh - 400px));
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .share {
      grid-template-columns: min(240px, 100vh - 160px) minmax(0, 1fr);
      align-items: center;
    }
    .code {
      grid-area: 1 / 1 / 3;
      width: 100%;
    }
  }
  input {
    border-color: var(--edge);
    color: var(--muted);
    text-overflow: ellipsis;
  }
</style>
