<!-- The pages that a menu leads to. -->
<script lang="ts">
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { chart, sliders } from '../../../ui/icons.ts';
  import { router } from '../../shell/router.svelte.ts';

  let { game, variant }: { game: string; variant: string | null } = $props();

  const open = (path: string) => router.go(path, { from: game, variant: variant ?? undefined });
</script>

{#snippet link(label: MessageKey, path: string, icon?: string)}
  <button class={['button', icon ? 'big' : 'quiet']} onclick={() => open(path)}>
    {#if icon}<Icon path={icon} size={18} />{/if}{t(label)}
  </button>
{/snippet}

<nav aria-label={t('home.more')}>
  <div class="pair">
    {@render link('menu.scores', `${game}/scores`, chart)}
    {@render link('title.settings', 'settings', sliders)}
  </div>
  <div>
    {@render link('play.rules', `${game}/rules`)}
    {@render link('menu.controls', `${game}/controls`)}
    {@render link('title.about', 'about')}
  </div>
</nav>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }
  .pair {
    gap: var(--space-2);
  }
  button {
    flex: auto;
  }
  .big {
    flex-basis: 7.75rem;
    gap: 6px;
    padding-inline: var(--space-1);
  }
</style>
