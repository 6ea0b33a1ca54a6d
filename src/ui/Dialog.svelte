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
    /** Hides the screen behind it altogether. */
    opaque?: boolean;
    /** Draws the top of the dialog. It must render the heading that it is given. */
    header?: Snippet<[heading: Snippet]>;
  }
  let {
    title,
    onclose,
    children,
    actions,
    sudden = false,
    sheet = false,
    opaque = false,
    header,
  }: Props = $props();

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
  class={{ sheet, opaque, guarded: sudden && !settled }}
  onclose={() => onclose()}
>
  {#if header}{@render header(heading)}{:else}{@render heading()}{/if}
  {@render children?.()}
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    --inset: var(--space-4);
    inline-size: 400px;
    max-inline-size: calc(100% - 2 * var(--space-2));
    max-block-size: calc(100% - 2 * var(--space-2) - 2 * env(safe-area-inset-top));
    margin: auto;
    padding: calc(var(--inset) + var(--space-2)) var(--space-4) var(--inset);
    border: 0;
    border-radius: var(--radius-l);
    background:
      linear-gradient(var(--accent) 0 0) top / 100% var(--space-2) no-repeat local,
      var(--card);
    box-shadow: var(--shadow-float);
    color: var(--ink);
    overscroll-behavior: contain;
    scroll-padding-block-end: 5rem;
    animation: rise var(--brisk) var(--ease);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  dialog[open] > :global(*) {
    flex: none;
  }
  dialog::backdrop {
    /* Older browsers pass no custom properties on to a backdrop. */
    background: var(--scrim, color-mix(in srgb, black 60%, transparent));
  }
  .sheet {
    --from: 100%;
    inline-size: 460px;
    margin-block-end: max(var(--space-2), env(safe-area-inset-bottom));
    animation-duration: var(--slow);
  }
  .sheet::backdrop {
    opacity: 0.15;
  }
  .opaque::backdrop {
    background: var(--well, Canvas);
  }
  .guarded,
  .guarded :global(*) {
    pointer-events: none;
  }
  h2 {
    font: var(--font-heading);
  }
  .sheet h2 {
    font: var(--font-title);
  }
  /* The way out stays in view while a long dialog scrolls. */
  .actions {
    position: sticky;
    inset-block-end: calc(-1 * var(--inset));
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block-end: calc(-1 * var(--inset));
    padding-block: var(--space-1) var(--inset);
    background: var(--card);
  }
  .actions > :global(*) {
    flex: 1 1 max(40%, 7rem);
    padding-inline: var(--space-2);
  }
  @media (--short) {
    dialog,
    .sheet {
      --inset: var(--space-2);
      inline-size: 560px;
      max-block-size: calc(100% - var(--space-3));
    }
    dialog[open] {
      gap: 2vh;
    }
    .sheet h2 {
      font: var(--font-heading);
    }
    .actions {
      padding-block-start: 0;
    }
    .actions > :global(*) {
      flex-basis: 20%;
    }
  }
  @media (forced-colors: active) {
    dialog {
      border: 1px solid;
    }
  }
  @keyframes rise {
    from {
      translate: 0 var(--from, var(--space-4));
    }
  }
</style>
