<!-- Stands in for a screen that cannot be shown, and says why and what to do. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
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
  <h1>{title}</h1>
  <p role="alert">
    {@render children()}
  </p>
  {#if retry}
    <button class="button primary" onclick={retry}>Try again</button>
  {/if}
  {#if menu}
    <button class="button" onclick={() => router.go(menu, { replace: true })}>Main menu</button>
  {/if}
  <a class={['button', { primary: !retry && !menu }]} href="#/">All games</a>
</main>

<style>
  main {
    width: min(100%, 420px);
    margin: auto;
    padding: 24px 16px;
    overflow: auto;
  }
  h1 {
    padding-top: 12px;
    border-top: 8px solid var(--accent);
    font-size: 1.75rem;
  }
  p {
    margin-bottom: 10px;
  }
</style>
