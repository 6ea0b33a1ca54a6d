<!-- The sign at the top of a screen: in the game's colour on a game's screens, and else plain. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { previous } from '../../ui/icons.ts';
  import { router } from '../shell/router.svelte.ts';

  interface Props {
    title: string;
    subtitle?: string;
    /** The way back, as a name and a path. */
    back?: { label: string; to: string };
    /** The icon and the children go at the far end. */
    icon?: string;
    children?: Snippet;
  }
  let { title, subtitle, back, icon, children }: Props = $props();

  const { game } = router.visit.route;
</script>

<header data-emblem={game?.id}>
  {#if back}
    <button class="button icon" aria-label={back.label} onclick={() => router.go(back.to)}>
      <Icon path={previous} />
    </button>
  {/if}
  <div>
    <h1>{title}</h1>
    {#if subtitle}<p>{subtitle}</p>{/if}
  </div>
  {#if icon}<span class={{ roundel: game }}><Icon path={icon} size={26} /></span>{/if}
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    padding: clamp(var(--space-1), 3vh - 10px, var(--space-5)) var(--side, var(--gutter));
    border-block-start: env(safe-area-inset-top) solid transparent;
    font-size: var(--text-l);
  }
  [data-emblem] {
    background: var(--accent);
    color: var(--on-accent);
  }
  button {
    margin-inline-start: calc(-1 * var(--space-3));
  }
  div {
    display: grid;
    flex: 1;
    align-content: center;
    min-inline-size: 0;
    min-block-size: var(--tap);
  }
  span {
    display: grid;
  }
  .roundel {
    padding: 5px;
    border: 2px solid;
    border-radius: var(--radius-full);
  }
  h1 {
    font: var(--font-title);
    font-size: min(clamp(var(--text-xl), 7vmin, calc(1.2 * var(--text-2xl))), 10vw);
    line-height: 1.1;
  }
  p {
    font: var(--font-small);
    line-height: 1.2;
  }
</style>
