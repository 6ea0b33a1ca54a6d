<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { useLanguage } from '../messages/load.ts';
  import { t } from '../messages/t.ts';
  import { plainKey } from '../ui/input/keys.ts';
  import { offline } from '../platform/offline.svelte.ts';
  import { dialogs } from '../ui/dialogs.svelte.ts';
  import { focusScreen } from '../ui/focus.ts';
  import type { GameEntry } from '../ui/game-module.ts';
  import { applyAppearance } from './appearance.ts';
  import Notices from './Notices.svelte';
  import { notices } from './notices.svelte.ts';
  import { reloadIfOnline, reportNotLoaded } from './reload.ts';
  import { router } from './router.svelte.ts';
  import { settings } from './settings.svelte.ts';
  import { storage } from './storage.svelte.ts';
  import Trouble from './Trouble.svelte';
  import { viewOf, type View } from './views.ts';

  const route = $derived(router.visit.route);
  const playing = $derived(route.screen === 'play' || route.screen === 'result');
  let view = $state.raw<View | 'failed' | null>(null);
  let started = false;
  let transition: typeof import('./transitions.ts') | undefined;
  let previous: GameEntry | undefined;

  $effect.pre(() => {
    const { visit } = router;
    const game = visit.route.game ?? previous;
    const from = document.querySelector(`[data-emblem="${game?.id}"]`)?.getBoundingClientRect();
    // The first screen has no transition, and no later one waits for this to load.
    if (started)
      import('./transitions.ts').then(
        (loaded) => (transition = loaded),
        () => {},
      );
    previous = visit.route.game;

    const show = (next: View | 'failed') => {
      if (visit !== untrack(() => router.visit)) return;
      view = next;
      // The build's picture of Home has stood in until now.
      document.getElementById('drawn')?.remove();
      void tick().then(() => {
        arrive(next === 'failed' ? t('core.trouble.notLoaded.tab') : next.title);
        if (started) transition?.arrive(game, from, playing);
        else start();
      });
    };
    view = null;
    untrack(notices.moveOn);
    viewOf(visit).then(show, () => show('failed'));
  });

  function entitle(title: string) {
    document.title = title ? t('core.title.screen', { screen: title }) : t('core.title.app');
  }

  async function changeLanguage(setting: string) {
    try {
      await useLanguage(setting);
      const { visit } = router;
      const { title } = await viewOf(visit);
      if (visit === router.visit) entitle(title);
    } catch {
      reportNotLoaded();
    }
  }

  function arrive(title: string) {
    entitle(title);
    scrollTo(0, 0);
    focusScreen();
  }

  function start() {
    started = true;
    // What the first screen does not need waits until that screen has had the network to itself.
    setTimeout(
      () => {
        document.documentElement.dataset.font = '';
        import('./background.ts').then(({ startBackground }) => startBackground(), storeUnwatched);
      },
      playing ? 300 : 0,
    );
  }

  /** Without the code that follows it, the service worker can still store the app for next time. */
  function storeUnwatched() {
    offline.state = 'failed';
    const register = () => void navigator.serviceWorker?.register('sw.js').catch(() => {});
    addEventListener('online', register);
    register();
  }

  $effect(() => applyAppearance(settings.current));
  const language = $derived(settings.current.language);
  $effect(() => {
    const setting = language;
    if (started) void untrack(() => changeLanguage(setting));
  });
  $effect(router.guardDialogs);

  $effect(() => {
    // A game in play is never interrupted, and nothing that is held only in memory is thrown away.
    if (!offline.outdated || playing || dialogs.count || storage.problem) return;
    const outbox = storage.store?.outbox;
    void Promise.resolve(outbox?.settled()).then(() => outbox?.pending.length || location.reload());
  });

  function onkeydown(event: KeyboardEvent) {
    if (plainKey(event) === 'm' && !event.repeat && settings.current.shortcuts) {
      settings.change({ sound: !settings.current.sound });
    }
  }
</script>

<svelte:window {onkeydown} />

<div class={{ playing }} style={route.game && `--accent: ${route.game.colour}`}>
  <Notices {playing} />
  <!-- Not {#key}: a screen that has gone must still read its own props when a promise settles. -->
  {#each [view] as shown (shown)}
    <svelte:boundary>
      {#if shown === 'failed'}
        <Trouble title={t('core.trouble.notLoaded.title')} retry={reloadIfOnline}>
          {t('core.trouble.notLoaded.text')}
        </Trouble>
      {:else if shown}
        <shown.Screen {...shown.props} />
      {/if}
      {#snippet failed(_, reset)}
        <Trouble title={t('core.trouble.crashed.title')} retry={reset}>
          {t('core.trouble.crashed.text')}
        </Trouble>
      {/snippet}
    </svelte:boundary>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-block-size: 100svh;
  }
  /* Pinned to the edges, because 100dvh falls short in an installed iOS app. */
  .playing {
    position: fixed;
    inset: 0;
    min-block-size: 0;
  }
  :global(html:has(.playing)) {
    overscroll-behavior: none;
  }
</style>
