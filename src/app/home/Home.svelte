<script lang="ts" module>
  import type { Summary } from './summary.ts';

  /** Shown while the next one is read, so that coming back to Home does not flicker. */
  let summary = $state.raw<Summary | null>(null);
</script>

<script lang="ts">
  import { install } from '../../platform/install.svelte.ts';
  import { offline } from '../../platform/offline.svelte.ts';
  import { slotOf, type Round } from '../../storage/records.ts';
  import { notices } from '../notices.svelte.ts';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { storage } from '../store.svelte.ts';
  import { chunk, pages } from '../views.ts';
  import HomeView from './HomeView.svelte';
  import { summarise } from './summary.ts';

  type Question = 'challenge' | 'install' | Round;
  let asked = $state.raw<{ question: Question; pages: Awaited<ReturnType<typeof pages>> } | null>(
    null,
  );

  const offlineNotes = {
    pending: '',
    ready: 'Ready to play offline',
    failed: 'Not stored for offline play yet',
    insecure: 'Offline use needs HTTPS',
    unsupported: 'This browser cannot play offline',
  };

  async function refresh() {
    summary = await summarise(settings.current.variants);
  }

  $effect(() => {
    void storage.revision;
    void refresh();
  });

  async function ask(question: Question) {
    try {
      asked = { question, pages: await chunk(pages) };
    } catch {
      notices.add({ text: 'That part of the app did not load. Check the connection, and reload.' });
    }
  }

  const onclose = () => (asked = null);
  const oninstall = () => (install.way === 'prompt' ? install.prompt() : ask('install'));
</script>

<!-- The date may have changed while the phone was in a pocket. -->
<svelte:document onvisibilitychange={refresh} />

<HomeView
  {summary}
  note={offlineNotes[offline.state]}
  oninstall={install.way === 'prompt' || install.way === 'steps' ? oninstall : undefined}
  onchallenge={() => ask('challenge')}
  oncontinue={(round) => router.go(slotOf(round), { intent: {} })}
  onremove={ask}
/>

{#if asked?.question === 'challenge'}
  <asked.pages.OpenChallenge {onclose} />
{:else if asked?.question === 'install'}
  <asked.pages.InstallDialog {onclose} />
{:else if asked}
  <asked.pages.RemoveRound round={asked.question} {onclose} />
{/if}
