<!-- Opens the round that a route asks for. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { BoardModule } from '../../../engine/contract/module.ts';
  import { stationOf } from '../../../engine/origin.ts';
  import { Refusal } from '../../../engine/refusal.ts';
  import { DownloadFailed } from '../../../messages/download-failed.ts';
  import { t } from '../../../messages/t.ts';
  import { setVoice } from '../../../platform/feedback.ts';
  import { PlaceTaken } from '../../../storage/rounds.ts';
  import { retryPlan } from '../../round/deals.ts';
  import { openRound } from '../../round/open.ts';
  import { placeOf } from '../../round/origins/index.ts';
  import { NewerRules, type Restored } from '../../round/restore.ts';
  import { RunningRound } from '../../round/running.svelte.ts';
  import { beginRound } from '../../round/saves.ts';
  import { app } from '../../round/surroundings.ts';
  import { reloadIfOnline } from '../../shell/reload.ts';
  import { router, type Intent, type Visit } from '../../shell/router.svelte.ts';
  import { resultPath } from '../../shell/routes.ts';
  import Trouble from '../../shell/Trouble.svelte';
  import { justPlayed } from '../line/just-played.ts';
  import { failureText } from './failure.ts';
  import { hostOf } from './host.ts';
  import Playing from './Playing.svelte';

  interface Props {
    entry: GameEntry;
    game: BoardModule;
    visit: Visit;
  }
  let { entry, game, visit }: Props = $props();

  let current = $state.raw<{ round: RunningRound; key?: string } | null>(null);
  let failure = $state.raw<{ error: unknown } | null>(null);
  let slow = $state(false);
  let busy = false;
  let left = false;

  // Runs again when sound is turned on, so that the next move does not wait for the synthesiser.
  $effect(() => setVoice(game.voice));

  onMount(() => {
    open();
    // Most deals take no time, and a word that flashes by is worse than none.
    setTimeout(() => (slow = true), 400);
    return () => (left = true);
  });

  /** Runs one opening at a time, and shows why it failed. */
  async function attempt(work: () => Promise<void>) {
    if (busy) return;
    busy = true;
    failure = null;
    try {
      await work();
    } catch (error) {
      // Another tab began a round in the same place while this one was dealing.
      if (error instanceof PlaceTaken) return router.go(placeOf(error.occupant), { replace: true });
      current = null;
      failure = { error };
    } finally {
      busy = false;
    }
  }

  const open = () =>
    attempt(async () => {
      const opened = await openRound({ ...app, entry, game }, visit);
      if (opened && 'round' in opened) await run(opened.round, visit.intent);
      else if (!left) router.redirect(opened ? resultPath(opened.result) : entry.id);
    });

  const retry = (round: RunningRound) =>
    attempt(async () => {
      const { record } = round;
      const plan = await retryPlan({ ...app, entry, game }, record);
      if (left) return;
      // Until a move is made, it is still the first try.
      if (!round.actions.length) plan.origin = record.origin;
      if (JSON.stringify(plan.deal) === JSON.stringify(record.deal)) plan.spentMs = round.activeMs;
      round.abandon();
      await run(await beginRound(game, plan), {});
    });

  async function run(restored: Restored, intent?: Intent) {
    const record = restored.save.round;
    if (left) return;
    justPlayed.set(entry.id, stationOf(record.origin));
    const host = hostOf(entry, game, record, () => retry(round));
    const round: RunningRound = new RunningRound(
      game,
      entry.modeOf(record.variant),
      restored,
      host,
    );
    if (intent || !round.mode.timed) round.resume();
    current = { round, key: intent?.key };
  }

  // The address names the round itself, so that a reload finds it even after midnight, and then
  // names its result. A link keeps its query.
  $effect(() => {
    if (!current) return;
    const { record, result } = current.round;
    const place = placeOf(record);
    const playing = router.path.startsWith(`${place}?`) ? router.path : place;
    router.amend(result ? resultPath(result) : playing, { round: record.id });
  });
</script>

{#if failure}
  {const { error } = $derived(failure)}
  {const broken = $derived(error instanceof Refusal && !(error instanceof NewerRules))}
  <Trouble
    title={t(broken ? 'play.failed.link' : 'play.failed.open')}
    retry={error instanceof Refusal
      ? undefined
      : error instanceof DownloadFailed
        ? reloadIfOnline
        : open}
  >
    {failureText(error)}
  </Trouble>
{:else if current}
  {#each [current] as { round, key } (round)}
    <Playing {entry} {game} {round} firstKey={key} />
  {/each}
{:else}
  <main tabindex="-1" aria-busy="true" class="muted">{slow ? t('play.dealing') : ''}</main>
{/if}

<style>
  main {
    margin: auto;
  }
</style>
