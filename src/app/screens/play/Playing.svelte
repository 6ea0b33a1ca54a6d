<!-- A round in play: its keys, pausing, the questions before it is given up, and its ending. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { BoardModule } from '../../../engine/contract/module.ts';
  import { keepAwake } from '../../../platform/wake-lock.ts';
  import type { Result } from '../../../storage/records.ts';
  import { dialogs } from '../../../ui/dialogs.svelte.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import { plainKey } from '../../../ui/input/keys.ts';
  import { isDuel } from '../../round/duel.ts';
  import { costOfLeaving, kindOf, pausePathOf, placeOf } from '../../round/origins/index.ts';
  import type { RunningRound } from '../../round/running.svelte.ts';
  import { app } from '../../round/surroundings.ts';
  import { dealPath } from '../../sharing/paths.ts';
  import DeferredDialog from '../../shell/DeferredDialog.svelte';
  import { loadEveryday } from '../../shell/downloads.ts';
  import { loadGame } from '../../shell/load-game.ts';
  import { notices } from '../../shell/notices.svelte.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { resultPath } from '../../shell/routes.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { roundWatchers, store } from '../../state/store.svelte.ts';
  import Challenge from './Challenge.svelte';
  import Frame from './Frame.svelte';
  import GiveUp from './GiveUp.svelte';
  import LastMoment from './LastMoment.svelte';
  import { shortcutOf } from './shortcuts.ts';

  interface Props {
    entry: GameEntry;
    game: BoardModule;
    round: RunningRound;
    /** A shortcut that was pressed while paused. */
    firstKey?: string;
  }
  let { entry, game, round, firstKey }: Props = $props();

  let asking = $state.raw<'retry' | 'quit' | 'share' | null>(null);
  let ticketHeight = $state(0);
  let mounted: RunningRound | undefined;
  /** The key that the board last used. Held down, it must not scroll the page. */
  let usedKey: string | null = null;

  const { record, result } = $derived(round);
  const kind = $derived(kindOf(record.origin));
  const positionLink = $derived(
    kind.linkVersion?.(record.origin) === 1 && dealPath(game, record)
      ? game.dealer.positionLink
      : undefined,
  );
  const hasCost = () => round.hasMoved || (costOfLeaving(record) && round.actions.length > 0);

  /** Work that can wait leaves the board's first moments to the board. */
  const SETTLE_MS = 800;
  onMount(() => {
    const timer = setTimeout(() => {
      // If this fails, the next round is dealt when it is opened, and says what is wrong.
      kind.dealAhead?.(record.origin, { ...app, entry, game }).catch(() => {});
      void store.rounds.dropOldLooks();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    if (!dialogs.count) focusScreen();
    const shown = (mounted = round);
    const watcher = (id: string | null) => (id ?? shown.id) === shown.id && catchUp();
    roundWatchers.add(watcher);
    if (firstKey) void tick().then(() => shown.press(firstKey));
    return () => roundWatchers.delete(watcher);
  });

  // Set up before the board, and so torn down before it: the board must still hear the interruption.
  $effect.pre(() => () => mounted?.leave());

  const staysAwake = $derived(settings.current.awake && round.running);
  $effect(() => (staysAwake ? keepAwake() : undefined));

  async function catchUp() {
    if (await round.catchUp().catch(() => false)) return;
    // Two tabs may have begun in one place at once. This one then joins the other's round.
    const rounds = round.hasMoved ? [] : await store.rounds.list();
    const place = placeOf(record);
    if (rounds.some((other) => placeOf(other) === place))
      return router.go(place, { replace: true });
    pause();
    await tick();
    notices.add({ text: 'play.tab.ended', passing: true });
  }

  /** A pop-up, or the other half of a split screen, takes the player away and leaves the page in view. */
  function onblur() {
    if (round.mode.timed) round.interrupt();
  }

  function onvisibilitychange() {
    if (document.hidden) return round.interrupt();
    if (!round.mode.timed) round.resume();
    // A tab that the browser had frozen missed what the others said.
    void catchUp();
  }

  async function loadTicket() {
    const [{ Ticket }, whole] = await Promise.all([loadEveryday(), loadGame(entry)]);
    return { Ticket, whole };
  }

  const pause = () => router.go(pausePathOf(record), { replace: true });
  const openTicket = (of: Result) => untrack(() => router.go(resultPath(of), { replace: true }));
  async function skip() {
    // A stop that has been started stays paused, to be played later.
    if (!round.hasMoved) round.abandon();
    router.go(await kind.skip!(record.origin, { ...app, entry, game }), { replace: true });
  }

  const onclose = () => (asking = null);

  function onkeydown(event: KeyboardEvent) {
    const key = plainKey(event);
    if (!key || dialogs.count || result) return;
    if (event.repeat) {
      if (key === usedKey) event.preventDefault();
      return;
    }
    const own = shortcutOf(game, key);
    const enabled = settings.current.shortcuts;
    if (!enabled && (key === 'p' || (own && !own.input))) return;
    if (key === 'p') return pause();
    if (enabled && (own || key === 'c') && round.waiting) {
      focusScreen();
      round.resume();
    }
    usedKey = key !== 'c' && key !== 'm' && round.press(key) ? key : null;
    if (usedKey) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} {onblur} onpagehide={() => round.interrupt()} />
<svelte:document {onvisibilitychange} />

{#snippet challenge()}<Challenge {entry} {game} {round} />{/snippet}

<Frame
  {entry}
  {record}
  ticketHeight={result ? ticketHeight : 0}
  banner={record.challenges.length ? challenge : undefined}
  controls={{
    onpause: pause,
    onshare: positionLink && (() => (asking = 'share')),
    onskip: kind.skip && skip,
    onrules: () => router.go(`${entry.id}/rules`, { paused: true }),
    onretry:
      kind.retry === 'none' ? undefined : () => (hasCost() ? (asking = 'retry') : round.retry()),
    onquit: () => (hasCost() ? (asking = 'quit') : round.quit()),
  }}
>
  <game.Board {round} />
</Frame>

{#if result && kind.guest}
  <LastMoment prefetch={loadTicket}>
    <!-- A guest's result stands on the owner's ticket. -->
    <span {@attach () => openTicket(result)}></span>
  </LastMoment>
{:else if result}
  <LastMoment prefetch={loadTicket}>
    <!-- The result's own screen says that the ticket is missing, and Try again brings it. -->
    <DeferredDialog load={loadTicket} onclose={pause} onfail={() => openTicket(result)}>
      {#snippet children({ Ticket, whole })}
        {const played = $derived({ state: round.state, actions: round.actions, log: round.log })}
        <Ticket
          {entry}
          game={whole}
          {result}
          {played}
          fresh
          sending={round.sending}
          bind:height={ticketHeight}
        />
      {/snippet}
    </DeferredDialog>
  </LastMoment>
{:else if round.sending && isDuel(record.origin)}
  {const origin = $derived(record.origin)}
  {const onclose = () => (round.sending = false)}
  <DeferredDialog load={loadEveryday} {onclose}>
    {#snippet children({ ShareDuel })}
      <ShareDuel {entry} {game} {origin} position={round.state} {onclose} />
    {/snippet}
  </DeferredDialog>
{:else if asking === 'share'}
  <DeferredDialog load={loadEveryday} {onclose}>
    {#snippet children({ Share })}
      <Share
        {entry}
        path={dealPath(game, record)!}
        position={positionLink?.(round.state)}
        {onclose}
      />
    {/snippet}
  </DeferredDialog>
{:else if asking}
  <GiveUp {entry} {round} by={asking} {onclose} />
{/if}
