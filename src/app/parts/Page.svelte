<!-- The frame of every screen but Home and a board: a sign on top, and the way out at the foot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEntry } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { router } from '../router.svelte.ts';

  interface Props {
    title: string;
    subtitle?: string;
    icon: GameEntry['icon'];
    /** The path that Main menu leads to. Without one there is no such button. */
    menu?: string;
    /** Buttons that go before Main menu. */
    actions?: Snippet;
    children: Snippet;
  }
  let { title, subtitle, icon, menu, actions, children }: Props = $props();
</script>

<main tabindex="-1">
  <header>
    <span class="roundel"><Icon path={icon} size={30} /></span>
    <div>
      <h1>{title}</h1>
      {#if subtitle}<p>{subtitle}</p>{/if}
    </div>
  </header>
  <div class="body">{@render children()}</div>
  {#if menu !== undefined}
    <footer>
      {@render actions?.()}
      <button class="button" onclick={() => router.go(menu, { replace: true })}>Main menu</button>
    </footer>
  {/if}
</main>

<style>
  main {
    --side: max(14px, env(safe-area-inset-left), env(safe-area-inset-right), 50% - 290px);
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: clamp(8px, 6vh - 24px, 32px) var(--side);
    border-top: env(safe-area-inset-top) solid transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  .roundel {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 52px;
    border-radius: 50%;
    background: var(--on-accent);
    color: var(--accent);
  }
  h1 {
    font-size: min(clamp(1.625rem, 8vw, 2.125rem), 12vw);
    line-height: 1.1;
  }
  p {
    font-size: 0.875rem;
    line-height: 1.25;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 14px;
    padding: 14px var(--side);
  }
  .body:last-child {
    padding-bottom: max(8px, env(safe-area-inset-bottom));
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
    padding: 8px var(--side) max(8px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--edge);
    background: var(--paper);
  }
  /* Focus never hides under the footer. */
  :global(html) {
    scroll-padding-block: 56px 96px;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    main {
      --side: max(14px, env(safe-area-inset-left), env(safe-area-inset-right), 50% - 390px);
    }
  }
</style>
