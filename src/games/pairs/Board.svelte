<script lang="ts">
  import { untrack } from 'svelte';
  import { cue } from '../../platform/feedback.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { countdown } from '../../ui/countdown.ts';
  import Figure from '../../ui/Figure.svelte';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Grid from '../../ui/Grid.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Tool from '../../ui/Tool.svelte';
  import { faceName } from './faces.ts';
  import Picture from './Picture.svelte';
  import { computerToPlay, isInactive, isMismatch, pairsLeft, rules, sideOf } from './rules.ts';
  import type { Action, State } from './rules.ts';
  import Seats from './Seats.svelte';
  import { upcoming } from './turns.ts';
  import { concedeWarning, spoken, status } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
  const DOUBLE_TAP_MS = 350;
  /** This many of the tiles that were turned last may still be in motion. */
  const MOVING = 6;

  const game = $derived(round.state);
  const deal = $derived(game.deal);
  const mismatch = $derived(isMismatch(game));
  // A dialog holds a mismatch's timer, so it covers the tiles too, or it would buy a longer look.
  const shown = $derived(mismatch && !round.running ? [] : game.up);
  const gaps = $derived(game.cleared.flatMap((cleared, tile) => (cleared ? tile : [])));

  const resumed = untrack(() => game.found);
  let stirred: number[] = [];
  const faces = $derived.by(() => {
    const found = game.found === resumed ? [] : game.found;
    stirred = [...new Set([...shown, ...found, ...stirred])].slice(0, MOVING);
    const isUp = (tile: number) => shown.includes(tile) || game.cleared[tile];
    return Object.fromEntries(stirred.map((tile) => [tile, isUp(tile) ? deal.tiles[tile]! : null]));
  });

  const timer = $derived.by(() => {
    const next = upcoming(game);
    return next && countdown(next.afterMs, () => act(next.action));
  });
  let conceding = $state.raw(false);
  let lastTap = { tile: -1, at: 0 };

  $effect(() => (round.running ? timer?.run() : undefined));

  function act(action: Action) {
    if (!round.act(action) || round.over) return;
    const { up, found } = round.state;
    if (found.length) cue('good');
    else if (up.length) cue('tap', up.length === 2 ? -7 : 0);
  }

  function pick(tile: number) {
    // A thumb that bounces on the second tile would hide the mismatch before anyone had read it.
    if (mismatch && tile === lastTap.tile && performance.now() - lastTap.at < DOUBLE_TAP_MS) return;
    lastTap = { tile, at: performance.now() };
    act({ type: 'pick', tile });
  }

  /** Late in a game the board is mostly gaps, and a tap that falls through one is still a tap. */
  function tapGap({ target }: MouseEvent) {
    if ((target as Element).closest('[role=gridcell]') || computerToPlay(game)) return;
    act({ type: 'hide' });
  }

  function content(tile: number): string {
    if (game.cleared[tile]) return 'cleared';
    return shown.includes(tile) ? faceName(deal.tiles[tile]!) : 'hidden';
  }

  const concede = () => act({ type: 'concede' });
</script>

<Stage {round} status={status(game)} spoken={spoken(game, shown)}>
  {#snippet figures()}
    {#if deal.match}
      <Seats
        players={deal.match.players}
        scores={game.scores}
        playing={round.over ? null : game.seat}
      />
    {:else}
      <Figure label="Turns" stat="moves" value={game.turns} />
      <Figure label="Pairs found" stat="score" value={game.scores[0]} />
      <Figure label="Pairs left" stat="left" value={pairsLeft(game)} />
    {/if}
  {/snippet}

  <div class={{ second: game.seat === 1 }} role="presentation" onclick={tapGap}>
    <Picture side={sideOf(deal)} {faces} {gaps} {mismatch} />
    <Grid
      label="Tiles"
      columns={sideOf(deal)}
      {content}
      inactive={(tile) => isInactive(game, tile)}
      onpick={pick}
    />
  </div>

  {#snippet controls()}
    <Tool
      label="Concede Game"
      icon={FLAG}
      available={!round.over}
      onclick={() => (rules.hasMoved(game) ? (conceding = true) : concede())}
    />
  {/snippet}
</Stage>

{#if conceding}
  <Confirm
    title="Concede this game?"
    message={concedeWarning(game)}
    action="Concede Game"
    onconfirm={concede}
    onclose={() => (conceding = false)}
  />
{/if}

<style>
  div {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
  }
  /* The backs wear the colour of whoever is to play. */
  .second {
    --livery: #f2a93b;
  }
</style>
