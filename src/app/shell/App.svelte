<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { GameEntry } from '../../engine/contract/entry.ts';
  import { DownloadFailed } from '../../messages/download-failed.ts';
  import { useLanguage } from '../../messages/load.ts';
  import { t } from '../../messages/t.ts';
  import { offline } from '../../platform/offline.svelte.ts';
  import { watchOffline } from '../../platform/service-worker/watch.ts';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import { plainKey } from '../../ui/input/keys.ts';
  import { outliveTranslators } from '../../ui/translator.ts';
  import { settings } from '../state/settings.svelte.ts';
  import { storage, store } from '../state/store.svelte.ts';
  import { applyAppearance } from './appearance.ts';
  import Notices from './Notices.svelte';
  import { notices } from './notices.svelte.ts';
  import { reloadIfOnline, reportNotLoaded } from './reload.ts';
  import { router } from './router.svelte.ts';
  import { animateArrival } from './transitions.ts';
  import Trouble from './Trouble.svelte';
  import { viewOf, type View } from './views.ts';

  const route = $derived(router.visit.route);
  const playing = $derived(['play', 'result', 'watch'].includes(route.screen));
  let view = $state.raw<View | 'failed' | null>(null);
  let started = false;
  let previous: GameEntry | undefined;

  $effect.pre(() => {
    const { visit } = router;
    const game = visit.route.game ?? previous;
    const from = document.querySelector(`[data-emblem="${game?.id}"]`)?.getBoundingClientRect();
    previous = visit.route.game;

    const show = (next: View | 'failed') => {
      if (visit !== untrack(() => router.visit)) return;
      view = next;
      // The build's picture of Home has stood in until now.
      document.getElementById('drawn')?.remove();
      void tick().then(() => {
        arrive(next === 'failed' ? t('trouble.notLoaded.tab') : next.title);
        if (started) animateArrival(game, from, playing);
        else start();
      });
    };
    view = null;
    untrack(notices.moveOn);
    viewOf(visit).then(show, () => show('failed'));
  });

  function entitle(title: string) {
    document.title = title ? t('title.screen', { screen: title }) : t('title.app');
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
        outliveTranslators(document.body);
        watchOffline();
      },
      playing ? 300 : 0,
    );
  }

  // Derived one by one, so that no other setting has the page restyled.
  const { theme, symbols, controlsLeft } = $derived(settings.current);
  $effect(() => applyAppearance({ theme, symbols, controlsLeft }));
  const language = $derived(settings.current.language);
  $effect(() => {
    const setting = language;
    if (started) void untrack(() => changeLanguage(setting));
  });
  $effect(router.guardDialogs);

  $effect(() => {
    // A game in play is never interrupted, and nothing that is held only in memory is thrown away.
    if (!offline.outdated || playing || dialogs.count || storage.problem) return;
    const { outbox } = store;
    void outbox
      .settled()
      .then(router.settled)
      .then(() => outbox.pending.length || location.reload());
  });

  function onkeydown(event: KeyboardEvent) {
    if (plainKey(event) === 'm' && !event.repeat && settings.current.shortcuts) {
      settings.change({ sound: !settings.current.sound });
    }
  }
</script>

<svelte:window {onkeydown} />

<div class={{ playing, signed: route.game }} style={route.game && `--accent: ${route.game.colour}`}>
  <Notices {playing} />
  <!-- Not {#key}: a screen that has gone must still read its own props when a promise settles. -->
  {#each [view] as shown (shown)}
    <svelte:boundary>
      {#if shown === 'failed'}
        <Trouble title={t('trouble.notLoaded.title')} retry={reloadIfOnline}>
          {t('trouble.notLoaded.text')}
        </Trouble>
      {:else if route.screen === 'play' && storage.problem === 'replaced'}
        <!-- No move could be stored from here on, so none is taken. -->
        <Trouble title={t('trouble.replaced.title')} retry={reloadIfOnline}>
          {t('trouble.replaced.text')}
        </Trouble>
      {:else if shown}
        <shown.Screen {...shown.props} />
      {/if}
      {#snippet failed(error, reset)}
        {const notLoaded = $derived(error instanceof DownloadFailed)}
        <Trouble
          title={t(notLoaded ? 'trouble.notLoaded.title' : 'trouble.crashed.title')}
          retry={reset}
        >
          {t(notLoaded ? 'trouble.notLoaded.text' : 'trouble.crashed.text')}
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
  /* The backing of the status bar, under which a page scrolls. It has the header's colour. */
  div:not(.playing)::before {
    content: '';
    position: fixed;
    inset: 0 0 auto;
    z-index: 4;
    block-size: env(safe-area-inset-top);
    background: var(--paper);
  }
  div.signed:not(.playing)::before {
    background: var(--accent);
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
