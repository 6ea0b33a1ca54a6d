<script lang="ts" module>
  import type { Summary } from './summary.ts';

  /** Shown while the next one is read, so that coming back to Home does not flicker. */
  let summary = $state.raw<Summary | null>(null);
</script>

<script lang="ts">
  import { t } from '../../messages/t.ts';
  import { install } from '../../platform/install.svelte.ts';
  import { offline } from '../../platform/offline.svelte.ts';
  import type { Round } from '../../storage/records.ts';
  import Later from '../Later.svelte';
  import { today } from '../now.ts';
  import { onwardPath } from '../ride/ride.ts';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { mayHaveData, storage } from '../storage.svelte.ts';
  import { pages } from '../views.ts';
  import { blankSummary } from './first-visit.ts';
  import HomeView from './HomeView.svelte';

  let asked = $state.raw<'challenge' | 'install' | Round | null>(null);

  const offlineNotes = {
    ready: 'home.offline.ready',
    failed: 'home.offline.failed',
    insecure: 'home.offline.insecure',
    unsupported: 'home.offline.unsupported',
  } as const;

  async function refresh() {
    const [date, { variants }] = [today(), settings.current];
    if (!(await mayHaveData())) return void (summary = blankSummary(date));
    const { readStreak, summarise } = await import('./summary.ts');
    summary = { ...(await summarise(date, variants)), streak: summary?.streak };
    const streak = await readStreak();
    summary = { ...summary, streak };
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
  note={offline.state === 'pending' ? '' : t(offlineNotes[offline.state])}
  oninstall={install.way === 'prompt' || install.way === 'steps' ? oninstall : undefined}
  onchallenge={() => (asked = 'challenge')}
  ongo={({ path, resumes }) => router.go(path, { intent: resumes ? {} : undefined })}
  onride={(ride) => router.go(onwardPath(ride))}
  onremove={(round) => (asked = round)}
/>

{#if asked}
  <Later load={pages} {onclose}>
    {#snippet children({ OpenChallenge, InstallDialog, RemoveRound })}
      {#if asked === 'challenge'}
        <OpenChallenge {onclose} />
      {:else if asked === 'install'}
        <InstallDialog {onclose} />
      {:else if asked}
        <RemoveRound round={asked} {onclose} />
      {/if}
    {/snippet}
  </Later>
{/if}
