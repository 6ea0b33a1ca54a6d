<!-- A modal dialog that is open for as long as it is mounted. Escape and Back call `onclose`. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { dialogs } from './dialogs.svelte.ts';
  import { whenTappingStops } from './input/presses.ts';

  interface Props {
    title: string;
    onclose: () => void;
    children?: Snippet;
    /** Buttons, laid out in a row at the foot. */
    actions?: Snippet;
    /** Opened by the game and not by the player, so it takes no tap until the tapping has stopped. */
    sudden?: boolean;
    /** Rises from the bottom edge, and leaves the screen behind it in plain view. */
    sheet?: boolean;
    /** Draws the top of the dialog. It must render the heading that it is given. */
    header?: Snippet<[heading: Snippet]>;
  }
  let { title, onclose, children, actions, sudden = false, sheet = false, header }: Props = $props();

  /** About the time that it takes to notice a dialog. */
  const NOTICE_MS = 400;
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let settled = $state.raw(false);

  onMount(() => {
    const opener = document.activeElement;
    const unregister = dialogs.add(() => onclose());
    dialog.showModal();
    document.getElementById(id)?.focus();
    return () => {
      unregister();
      queueMicrotask(() => returnFocus(opener));
    };
  });

  onMount(() => (sudden ? whenTappingStops(NOTICE_MS, () => (settled = true)) : undefined));

  function returnFocus(opener: Element | null) {
    for (const target of [
      opener,
      document.querySelector('dialog h2'),
      document.querySelector('main'),
    ]) {
      if (document.activeElement === document.body && target instanceof HTMLElement) target.focus();
    }
  }
</script>

{#snippet heading()}
  <!-- svelte-ignore a11y_autofocus (It is in the dialog, which must take the focus.) -->
  <h2 {id} tabindex="-1" autofocus>{title}</h2>
{/snippet}

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  class={{ sheet, guarded: sudden && !settled }}
  onclose={() => onclose()}
>
  {#if header}{@render header(heading)}{:else}{@render heading()}{/if}
  {@render children?.()}
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    width: 400px;
    max-width: calc(100% - 20px);
    max-height: calc(100% - 20px - 2 * env(safe-area-inset-top));
    margin: auto;
    padding: 0 16px 16px;
    border: 1px solid var(--accent);
    border-radius: 20px;
    background: var(--paper);
    color: var(--ink);
    overscroll-behavior: contain;
    animation: rise 0.22s var(--ease);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }
  dialog[open] > :global(*) {
    flex: none;
  }
  dialog::backdrop {
    background: var(--scrim, #000a);
  }
  .guarded,
  .guarded :global(*) {
    pointer-events: none;
  }
  .sheet {
    margin-block-end: max(10px, env(safe-area-inset-bottom));
  }
  .sheet::backdrop {
    background: none;
  }
  dialog > h2 {
    margin-inline: -16px;
    padding: clamp(3px, 4vh - 10px, 16px) 16px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: min(1.5rem, 11vw);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions > :global(*) {
    flex: 1 1 max(40%, 7rem);
    padding-inline: 8px;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    dialog {
      width: 560px;
      max-height: calc(100% - 8px);
      padding-bottom: 10px;
    }
    dialog[open] {
      gap: 2vh;
    }
    .actions > :global(*) {
      flex-basis: 20%;
    }
  }
  @keyframes rise {
    from {
      translate: 0 18px;
    }
  }
</style>
