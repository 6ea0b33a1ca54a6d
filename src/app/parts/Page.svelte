<!-- The frame of a screen of text or lists: a sign on top, and the way out at the foot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { router } from '../shell/router.svelte.ts';
  import Header from './Header.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    icon: string;
    /** The path that Main menu leads to. */
    menu: string;
    /** Buttons that go before Main menu. */
    actions?: Snippet;
    children: Snippet;
  }
  let { title, subtitle, icon, menu, actions, children }: Props = $props();
</script>

<main tabindex="-1">
  <Header {title} {subtitle} {icon} />
  <div class="body">{@render children()}</div>
  <footer>
    {@render actions?.()}
    <button class="button" onclick={() => router.go(menu, { replace: true })}>
      {t('common.mainMenu')}
    </button>
  </footer>
</main>

<style>
  main {
    --width: 600px;
    --side: max(var(--gutter), 50% - var(--width) / 2);
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-3) var(--side) var(--space-4);
  }
  footer {
    position: sticky;
    inset-block-end: 0;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--space-2);
    padding: var(--space-2) var(--side) max(var(--space-2), env(safe-area-inset-bottom));
    background: var(--paper);
    box-shadow: var(--shadow-float);
  }
  @media (--short) {
    main {
      --width: 780px;
    }
    footer {
      padding-block: var(--space-1) max(var(--space-1), env(safe-area-inset-bottom));
    }
  }
  @media (--wide) {
    main {
      --width: min(1040px, 100vw - 2 * var(--space-6));
    }
    .body {
      gap: var(--space-4);
      padding-block: var(--space-5);
    }
  }
</style>
