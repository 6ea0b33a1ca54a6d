<!-- A round in play: its keys, pausing, the questions before it is given up, and its ending. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { policyOf } from '../../engine/origin.ts';
  import { t } from '../../messages/t.ts';
  import { keepAwake } from '../../platform/wake-lock.ts';
  import { loadRecording } from '../../storage/results/finish.ts';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import type { BoardModule, GameEntry } from '../../ui/game-module.ts';
  import { plainKey } from '../../ui/input/keys.ts';
  import Later from '../Later.svelte';
  import { dealPath } from '../links/paths.ts';
  import { loadGame, page } from '../load.ts';
  import { notices } from '../notices.svelte.ts';
  import type { RunningRound } from '../round/running.svelte.ts';
  import { router } from '../router.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { roundWatchers } from '../store.svelte.ts';
  import { share, ticket } from '../views.ts';
  import Frame from './Frame.svelte';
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

  const rideMoves = () => import('../ride/moves.ts');

  let asking = $state.raw<'retry' | 'quit' | 'share' | null>(null);
  let ticketHeight = $state(0);
  let mounted: RunningRound | undefined;
  /** The key that the board last used. Held down, it must not scroll the page. */
  let usedKey: string | null = null;

  const { record, result } = $derived(round);
  const positionLink = $derived(
    policyOf(record.origin).linkable ? game.dealer.positionLink : undefined,
  );

  const rideDate = $derived(record.origin.kind === 'ride' ? record.origin.date : null);

  onMount(() => {
    loadRecording().catch(() => {});
    if (rideDate)
      rideMoves().then(
        ({ prepareStopAfter }) => prepareStopAfter(record, rideDate),
        () => {},
      );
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
    pause();
    await tick();
    notices.add({ text: t('play.tab.ended'), passing: true });
  }

  function onvisibilitychange() {
    if (document.hidden) return round.interrupt();
    if (!round.mode.timed) round.resume();
    // A tab that the browser had frozen missed what the others said.
    void catchUp();
  }

  const giveUp = () => import('./GiveUp.svelte');

  async function loadTicket() {
    const [{ Ticket }, whole] = await Promise.all([page(ticket), loadGame(entry)]);
    return { Ticket, whole };
  }

  const pause = () => router.go(entry.id, { replace: true });
  async function skip(date: string) {
    const { skipStop } = await rideMoves();
    // A stop that has been started stays paused, to be played later.
    if (!round.hasMoved) round.abandon();
    router.go(await skipStop(entry.id, date), { replace: true });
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

<svelte:window {onkeydown} onpagehide={() => round.interrupt()} />
<svelte:document {onvisibilitychange} />

<Frame
  {entry}
  {record}
  ticketHeight={result ? ticketHeight : 0}
  controls={{
    onpause: pause,
    onshare: positionLink && (() => (asking = 'share')),
    onskip: rideDate ? () => skip(rideDate) : undefined,
    onrules: () => router.go(`${entry.id}/rules`, { paused: true }),
    onretry: () => (round.hasMoved ? (asking = 'retry') : round.retry()),
    onquit: () => (round.hasMoved ? (asking = 'quit') : round.quit()),
  }}
>
  <game.Board {round} />
</Frame>

{#if result}
  <LastMoment prefetch={loadTicket}>
    <Later load={loadTicket} onclose={pause}>
      {#snippet children({ Ticket, whole })}
        {const played = $derived({ state: round.state, actions: round.actions })}
        <Ticket {entry} game={whole} {result} {played} fresh bind:height={ticketHeight} />
      {/snippet}
    </Later>
  </LastMoment>
{:else if asking === 'share'}
  <Later load={share} {onclose}>
    {#snippet children({ default: Share })}
      <Share
        {entry}
        path={dealPath(game, record)}
        position={positionLink?.(round.state)}
        {onclose}
      />
    {/snippet}
  </Later>
{:else if asking}
  {const by = $derived(asking)}
  <Later load={giveUp} {onclose}>
    {#snippet children({ default: GiveUp })}<GiveUp {entry} {round} {by} {onclose} />{/snippet}
  </Later>
{/if}
