<script lang="ts" module>
  import { standingOf, summarise, type Summary } from './summary.ts';

  /** Shown while the next one is read, so that coming back to Home does not flicker. */
  let summary = $state.raw<Summary | null>(null);
</script>

<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { install } from '../../../platform/install.svelte.ts';
  import { offline } from '../../../platform/offline.svelte.ts';
  import type { Round } from '../../../storage/records.ts';
  import { readDays } from '../../../storage/results/read-days.ts';
  import Reminder from '../../backup/Reminder.svelte';
  import DeferredDialog from '../../shell/DeferredDialog.svelte';
  import { loadEveryday } from '../../shell/downloads.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { friends } from '../../state/friends.svelte.ts';
  import { today } from '../../state/now.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import { albumOf } from '../progress/postcards/painting.ts';
  import { streakFrom } from '../progress/streak/read.ts';
  import HomeView from './HomeView.svelte';

  let asked = $state.raw<'challenge' | 'install' | Round | null>(null);

  const offlineNotes = {
    ready: 'home.offline.ready',
    failed: 'home.offline.failed',
    insecure: 'home.offline.insecure',
    unsupported: 'home.offline.unsupported',
  } as const;

  const variants = $derived(settings.current.variants);

  async function refresh() {
    const fresh = await summarise(today(), variants);
    summary = { ...summary, ...fresh };
    const [days] = await Promise.all([readDays(store), friends.refresh()]);
    const standing = standingOf(days, friends.all, today());
    summary = {
      ...summary,
      streak: streakFrom(days).days,
      days,
      standing,
      album: albumOf(days, today()),
    };
  }

  $effect(() => {
    void storage.revision;
    void refresh();
  });

  const onclose = () => (asked = null);
  const oninstall = () => (install.way === 'prompt' ? install.prompt() : (asked = 'install'));
</script>

<!--
  The date may have changed while the phone was in a pocket. Nothing is read on the way out: WebKit
  freezes a page that it keeps for Back, and a read left open there holds up every later write.
-->
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<HomeView
  {summary}
  livery={settings.current.livery}
  note={offline.state === 'pending' ? '' : t(offlineNotes[offline.state])}
  oninstall={install.way === 'prompt' || install.way === 'steps' ? oninstall : undefined}
  onchallenge={() => (asked = 'challenge')}
  ongo={({ path, resumes }) => router.go(path, { intent: resumes ? {} : undefined })}
  onremove={(round) => (asked = round)}
>
  {#if summary?.days}<Reminder days={summary.days} />{/if}
</HomeView>

{#if asked}
  <DeferredDialog load={loadEveryday} {onclose}>
    {#snippet children({ OpenChallenge, InstallDialog, RemoveRound })}
      {#if asked === 'challenge'}
        <OpenChallenge {onclose} />
      {:else if asked === 'install'}
        <InstallDialog {onclose} />
      {:else if asked}
        <RemoveRound round={asked} {onclose} />
      {/if}
    {/snippet}
  </DeferredDialog>
{/if}
