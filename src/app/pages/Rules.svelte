<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { placeOf } from '../../engine/origin.ts';
  import { t } from '../../messages/t.ts';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import { plainKey } from '../../ui/input/keys.ts';
  import { readPaused, type Paused } from '../menu/paused.ts';
  import Page from '../parts/Page.svelte';
  import Panes from '../parts/Panes.svelte';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    Help: Component<{ deal?: unknown }>;
    /** Opened during play. */
    paused?: boolean;
  }
  let { entry, game, Help, paused }: Props = $props();

  let stored = $state.raw<Paused>();

  onMount(async () => void (stored = await readPaused(entry.id, game)));

  async function resume() {
    const [last] = (stored ?? (await readPaused(entry.id, game))).rounds;
    router.go(last ? placeOf(last) : entry.id, { replace: true, intent: {} });
  }

  function onkeydown(event: KeyboardEvent) {
    if (paused && settings.current.shortcuts && plainKey(event) === 'c') void resume();
  }
</script>

<svelte:window {onkeydown} />

<Page title={t('play.rules')} subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  {#if stored}<Panes><Help deal={stored.deal} /></Panes>{/if}
  {#snippet actions()}
    {#if paused}<button class="button primary" onclick={resume}>{t('core.continue')}</button>{/if}
  {/snippet}
</Page>
