<!-- What surrounds a board: the top bar, the keys, pausing, and the dialogs that end a round. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Options } from '../../engine/game.ts';
  import { t } from '../../messages/t.ts';
  import { plainKey } from '../../ui/input/keys.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import { formatDuration, roundLabel } from '../format.ts';
  import Later from '../Later.svelte';
  import { menu, pages } from '../views.ts';
  import { notices } from '../notices.svelte.ts';
  import { router } from '../router.svelte.ts';
  import type { RunningRound } from '../round/running.svelte.ts';
  import { settings } from '../settings.svelte.ts';
  import { roundWatchers } from '../store.svelte.ts';
  import { shortcutOf } from './shortcuts.ts';
  import TopBar from './TopBar.svelte';

  interface Props {
    entry: GameEntry;
    game: GameModule;
    round: RunningRound;
    /** A shortcut that was pressed while paused. */
    firstKey?: string;
    onrestart: (fresh: boolean) => void;
    onoffer: (options: Options) => void;
  }
  let { entry, game, round, firstKey, onrestart, onoffer }: Props = $props();

  let main: HTMLElement;
  let asking = $state.raw<'retry' | 'quit' | 'share' | null>(null);
  let mounted: RunningRound | undefined;
  let usedKey: string | null = null;

  const { record, result } = $derived(round);
  const challenge = $derived(record.challenges.at(-1));
  const fresh = $derived(round.mode.retry === 'fresh' && record.origin.kind === 'free');

  onMount(() => {
    if (!dialogs.count) main.focus();
    const shown = (mounted = round);
    const watcher = (id: string | null) => (id ?? shown.id) === shown.id && catchUp();
    roundWatchers.add(watcher);
    if (firstKey) void tick().then(() => shown.press(firstKey));
    return () => roundWatchers.delete(watcher);
  });

  // Set up before the board, and so torn down before it: the board must still hear the interruption.
  $effect.pre(() => () => mounted?.leave());

  async function catchUp() {
    if (await round.catchUp().catch(() => false)) return;
    notices.add({ text: 'This game was ended or changed in another tab.' });
    router.go(entry.id, { replace: true });
  }

  function onvisibilitychange() {
    if (document.hidden) return round.interrupt();
    if (!round.mode.timed) round.resume();
    // A tab that the browser had frozen missed what the others said.
    void catchUp();
  }

  const pause = () => router.go(entry.id, { replace: true });
  const retry = () => onrestart(fresh);
  const onclose = () => (asking = null);

  function onkeydown(event: KeyboardEvent) {
    const key = plainKey(event);
    if (!key || dialogs.count) return;
    if (event.repeat) {
      if (key === usedKey) event.preventDefault();
      return;
    }
    const own = shortcutOf(game, key);
    const enabled = settings.current.shortcuts;
    if (!enabled && (key === 'p' || (own && !own.input))) return;
    if (key === 'p') return pause();
    if (enabled && (own || key === 'c') && round.waiting) {
      main.focus();
      round.resume();
    }
    usedKey = key !== 'c' && key !== 'm' && round.press(key) ? key : null;
    if (usedKey) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onpagehide={() => round.interrupt()} />
<svelte:document {onvisibilitychange} />

<main bind:this={main} tabindex="-1">
  <TopBar
    title={t(entry.name)}
    onpause={pause}
    onshare={game.dealer.positionLink && (() => (asking = 'share'))}
    onrules={() => router.go(`${entry.id}/rules`, { paused: true })}
    onretry={() => (round.hasMoved ? (asking = 'retry') : retry())}
    onquit={() => (round.hasMoved ? (asking = 'quit') : round.quit())}
  />
  {#if challenge}
    <p class="banner">
      To beat: <bdi>{challenge.name || 'a friend'}</bdi> reports
      <b>{entry.describe(challenge)}</b>
      in {formatDuration(challenge.activeMs)}{challenge.assisted ? ', assisted' : ''}
    </p>
  {:else if record.origin.kind === 'daily'}
    <p class="banner">
      {roundLabel(entry, record)}{record.repeat ? ' · another try, so assisted' : ''}
    </p>
  {/if}
  <div class="table"><game.Board {round} /></div>
</main>

{#if result}
  <Later load={menu}>
    {#snippet children({ ResultDialog })}<ResultDialog
        {entry}
        {game}
        {record}
        end={round.state}
        {result}
        onagain={() => onrestart(true)}
        {onoffer}
      />{/snippet}
  </Later>
{:else if asking === 'retry'}
  <Confirm
    title="Start over?"
    message={fresh
      ? 'This game ends with no result, and a new one is dealt.'
      : `You go back to the start of this deal.${round.mode.fixed ? '' : ' A second try counts as assisted.'}`}
    action="Retry"
    onconfirm={retry}
    {onclose}
  />
{:else if asking === 'quit'}
  <Confirm
    title="Quit this game?"
    message="It ends here, and no result is recorded. To come back to it later, use Pause."
    action="Quit"
    onconfirm={() => round.quit()}
    {onclose}
  />
{:else if asking === 'share'}
  <Later load={pages} {onclose}>
    {#snippet children({ Share })}<Share
        {entry}
        deal={game.dealer.toLink(record.deal)}
        position={game.dealer.positionLink?.(round.state)}
        {onclose}
      />{/snippet}
  </Later>
{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  /* It scrolls only when enlarged text leaves no other way to reach the controls. */
  .table {
    flex: 1;
    padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    overflow: hidden auto;
    overscroll-behavior: none;
  }
  .banner {
    padding: 3px 10px;
    background: color-mix(in srgb, var(--accent) 16%, var(--paper));
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: center;
  }
</style>
