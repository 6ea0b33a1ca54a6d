<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import { plainKey } from '../../../ui/input/keys.ts';
  import Page from '../../parts/Page.svelte';
  import Panes from '../../parts/Panes.svelte';
  import { placeOf } from '../../round/origins/index.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { readPaused, type Paused } from '../menu/paused.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    /** Opened during play. */
    paused?: boolean;
  }
  let { entry, game, paused }: Props = $props();

  let stored = $state.raw<Paused>();

  onMount(async () => void (stored = await readPaused(entry.id, game, paused)));

  async function resume() {
    const [last] = (stored ?? (await readPaused(entry.id, game, paused))).rounds;
    router.go(last ? placeOf(last) : entry.id, { replace: true, intent: {} });
  }

  function onkeydown(event: KeyboardEvent) {
    if (paused && settings.current.shortcuts && plainKey(event) === 'c') void resume();
  }
</script>

<svelte:window {onkeydown} />

<Page title={t('play.rules')} subtitle={t(entry.name)} icon={entry.icon} menu={entry.id}>
  {#if stored}<Panes><game.Help deal={stored.deal} /></Panes>{/if}
  {#snippet actions()}
    {#if paused}<button class="button primary" onclick={resume}>{t('common.continue')}</button>{/if}
  {/snippet}
</Page>
