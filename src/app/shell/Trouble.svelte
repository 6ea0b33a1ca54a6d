<!-- Stands in for a screen that cannot be shown, and says why and what to do. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { router } from './router.svelte.ts';

  interface Props {
    title: string;
    children: Snippet;
    retry?: () => void;
  }
  let { title, children, retry }: Props = $props();

  const { route } = router.visit;
  const menu = route.screen === 'menu' ? undefined : route.game?.id;
  let main: HTMLElement;

  onMount(() => main.focus());
</script>

<main bind:this={main} class="stack" tabindex="-1">
  <!-- A line that is closed beyond its first stop. -->
  <svg viewBox="0 0 240 64" aria-hidden="true">
    <path d="M16 48h90" />
    <path class="closed" d="M140 48h10m16 0h10m16 0h10m16 0h10" />
    <circle cx="16" cy="48" r="11" />
    <path class="barrier" d="M123 17l22 40h-44zM123 33v10m0 6v.1" />
  </svg>
  <h1>{title}</h1>
  <p role="alert">
    {@render children()}
  </p>
  {#if retry}
    <button class="button primary" onclick={retry}>{t('common.tryAgain')}</button>
  {/if}
  {#if menu}
    <button
      class={['button', { primary: !retry }]}
      onclick={() => router.go(menu, { replace: true })}
    >
      {t('common.mainMenu')}
    </button>
  {/if}
  <a class={['button', { primary: !retry && !menu }]} href="#/">{t('common.allGames')}</a>
</main>

<style>
  main {
    inline-size: min(100%, 420px);
    margin: auto;
    padding: var(--space-5) var(--gutter);
    overflow: auto;
  }
  svg {
    block-size: min(64px, 12vh);
    fill: none;
    stroke: var(--accent-ink);
    stroke-linecap: round;
    stroke-width: 8;
  }
  .closed {
    stroke: var(--edge);
  }
  circle {
    fill: var(--card);
    stroke-width: 5;
  }
  .barrier {
    fill: var(--gold);
    stroke: var(--on-gold);
    stroke-linejoin: round;
    stroke-width: 3;
  }
  h1 {
    font: var(--font-title);
  }
  p {
    margin-block-end: var(--space-2);
  }
</style>
