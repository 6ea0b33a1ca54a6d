<!-- The frame of a journey's screen: a sign, its ticket, and the ways on under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/t.ts';
  import Header from './Header.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    actions: Snippet;
    children: Snippet;
  }
  let { title, subtitle, actions, children }: Props = $props();
</script>

<main tabindex="-1">
  <Header {title} {subtitle} back={{ label: t('common.allGames'), to: '' }} />
  <div class="paper">{@render children()}</div>
  <footer>{@render actions()}</footer>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    inline-size: min(100%, 520px);
    margin-inline: auto;
  }
  .paper {
    flex: 1;
    padding: 0 var(--gutter) var(--space-3);
  }
  footer {
    position: sticky;
    inset-block-end: 0;
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--gutter) max(var(--space-3), env(safe-area-inset-bottom));
    background: var(--paper);
  }
  @media (--landscape) {
    main {
      display: grid;
      grid-template: auto 1fr / minmax(0, 2fr) minmax(0, 3fr);
      inline-size: min(100%, 960px);
    }
    .paper {
      grid-area: 1 / 2 / 3;
      align-self: center;
      padding-block: var(--space-3);
      padding-inline-start: 0;
    }
    footer {
      align-self: end;
    }
  }
  @media (--landscape) and (height > 600px) {
    footer {
      align-self: center;
    }
  }
</style>
