<!-- The ticket as an object: a coloured edge, a crest over its heading, and a stub to tear off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Perforation from '../../parts/Perforation.svelte';

  interface Props {
    title: string;
    mood: 'perfect' | 'won' | 'lost';
    sudden: boolean;
    onclose: () => void;
    crest: Snippet;
    children: Snippet;
    stub: Snippet;
    height?: number;
  }
  let {
    title,
    mood,
    sudden,
    onclose,
    crest,
    children,
    stub,
    height = $bindable(),
  }: Props = $props();

  function measure(inside: HTMLElement) {
    const dialog = inside.closest('dialog')!;
    const observer = new ResizeObserver(() => (height = dialog.offsetHeight));
    observer.observe(dialog);
    return () => observer.disconnect();
  }
</script>

<div class={['ticket', mood]}>
  <Dialog {title} {onclose} {sudden} sheet>
    {#snippet header(heading)}
      <div class="head" {@attach measure}>
        <div class="crest">{@render crest()}</div>
        {@render heading()}
      </div>
    {/snippet}
    {@render children()}
    <div class="tear"><Perforation /></div>
    <div class="stub">{@render stub()}</div>
  </Dialog>
</div>

<style>
  .ticket {
    --band: var(--accent);
    --gap: clamp(6px, 1.4vh, var(--space-3));
    display: contents;
  }
  .perfect {
    --band: var(--gold);
  }
  .lost {
    --band: var(--outline);
  }
  .ticket > :global(dialog[open].sheet) {
    gap: var(--gap);
    /* The top bar stays in view, and on a screen with room for it a strip of the board. */
    max-block-size: max(calc(100% - 128px), min(512px, 100% - var(--space-4)));
    padding-block: calc(var(--space-2) + var(--gap)) 0;
    overflow-x: hidden;
    background:
      linear-gradient(var(--band) 0 0) top / 100% var(--space-2) no-repeat local,
      var(--card);
  }
  .ticket > :global(dialog.sheet::backdrop) {
    opacity: 0;
  }
  .head {
    display: grid;
    justify-items: center;
    margin-block-end: calc(2px - var(--gap));
    text-align: center;
  }
  .head :global(h2) {
    font-size: clamp(var(--text-l), min(3.4vh, 6.4vw), var(--text-2xl));
  }
  .crest {
    position: relative;
    display: grid;
    font-size: clamp(26px, 5.4vh, 48px);
  }
  .perfect .crest::before {
    content: '';
    position: absolute;
    inset: -0.2em -1.2em;
    background: radial-gradient(closest-side, var(--gold), transparent);
    opacity: 0.35;
  }
  .tear {
    --notch: var(--well);
    margin-inline: calc(-1 * var(--space-4));
  }
  .stub {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    padding-block: 2px var(--inset);
  }
  @media (--landscape) {
    .ticket > :global(dialog[open].sheet) {
      inline-size: min(54% - var(--space-2), 460px);
      max-block-size: calc(100% - var(--space-2));
      margin-block: auto;
      margin-inline: max(46%, 100% - 620px) auto;
    }
  }
  @media (height <= 500px) {
    .ticket {
      --gap: var(--space-1);
    }
    .head {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      column-gap: var(--space-2);
    }
    .crest {
      font-size: 22px;
    }
    .perfect .crest::before {
      content: none;
    }
  }
</style>
