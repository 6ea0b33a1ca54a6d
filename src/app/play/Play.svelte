<!-- Opens the round that a route asks for, and the ones that follow it by Retry or Play again. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Options } from '../../engine/game.ts';
  import { Refusal } from '../../engine/refusal.ts';
  import { isFree, placeOf } from '../../engine/origin.ts';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import { router, type Intent } from '../router.svelte.ts';
  import type { Target } from '../routes.ts';
  import { openRound } from '../round/open.ts';
  import { NewerRules, type Restored } from '../round/restore.ts';
  import { RunningRound } from '../round/running.svelte.ts';
  import { beginRound, dealAfresh, nextPlan } from '../round/saves.ts';
  import { settings } from '../settings.svelte.ts';
  import Trouble from '../Trouble.svelte';
  import Frame from './Frame.svelte';
  import { failureText } from './words.ts';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    target: Target;
    intent?: Intent;
  }
  let { entry, game, target, intent }: Props = $props();

  let current = $state.raw<{ round: RunningRound; key?: string } | null>(null);
  let failure = $state.raw<{ error: unknown; retry: () => void } | null>(null);
  let slow = $state.raw(false);
  let busy = false;
  let left = false;

  onMount(() => {
    void enter(() => openRound(entry, game, target), intent);
    // Most deals take no time, and a word that flashes by is worse than none.
    setTimeout(() => (slow = true), 400);
    return () => (left = true);
  });

  async function enter(open: () => Promise<Restored | null>, how?: Intent) {
    if (busy) return;
    busy = true;
    failure = null;
    try {
      const restored = await open();
      if (left) return;
      if (!restored) return router.redirect(entry.id);
      const round = new RunningRound(entry, game, restored);
      // The address names the round itself, so that a reload finds it even after midnight.
      if (target.kind !== 'link' || round.record.origin.kind !== 'link')
        router.amend(placeOf(round.record));
      if (how || !round.mode.timed) round.resume();
      current = { round, key: how?.key };
    } catch (error) {
      current = null;
      failure = { error, retry: () => enter(() => openRound(entry, game, target)) };
    } finally {
      busy = false;
    }
  }

  function restart(round: RunningRound, fresh: boolean) {
    void enter(async () => {
      const plan = await nextPlan(game, round.record, fresh, round.over);
      if (left) return null;
      round.abandon();
      return beginRound(game, plan);
    }, {});
  }

  function takeOffer(round: RunningRound, offered: Options) {
    const options = { ...settings.current.options[entry.id], ...round.record.options, ...offered };
    settings.setOptions(entry.id, options);
    // After a daily or a link there may be an own round paused, which only the menu can ask about.
    if (!isFree(round.record)) return router.go(entry.id, { replace: true });
    void enter(async () => {
      return beginRound(game, {
        game: entry.id,
        origin: { kind: 'free' },
        challenges: [],
        deal: await dealAfresh(game, options),
        options,
      });
    }, {});
  }
</script>

{#if failure}
  {const { error, retry } = $derived(failure)}
  {const broken = $derived(error instanceof Refusal && !(error instanceof NewerRules))}
  <Trouble
    title={broken ? 'This link cannot be played' : 'This game did not open'}
    retry={error instanceof Refusal ? undefined : retry}
  >
    {failureText(error)}
  </Trouble>
{:else if current}
  {#each [current] as { round, key } (round)}
    <Frame
      {entry}
      {game}
      {round}
      firstKey={key}
      onrestart={(fresh) => restart(round, fresh)}
      onoffer={(options) => takeOffer(round, options)}
    />
  {/each}
{:else}
  <main tabindex="-1" aria-busy="true" class="muted">{slow ? 'Dealing…' : ''}</main>
{/if}

<style>
  main {
    margin: auto;
  }
</style>
