<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardProps } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import { cue } from '../../../platform/feedback.ts';
  import { afterPaint } from '../../../ui/after-paint.svelte.ts';
  import { countdown } from '../../../ui/countdown.ts';
  import { focusScreen } from '../../../ui/focus.ts';
  import Grid from '../../../ui/Grid.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { flag } from '../../../ui/icons.ts';
  import Stage from '../../../ui/Stage.svelte';
  import { holesOf, rowsOf } from '../model/deal.ts';
  import { onShow } from '../model/glimpse.ts';
  import {
    awaitsPerson,
    eyedTiles,
    gapsOf,
    isCleared,
    isMismatch,
    isOutOfSlips,
    rules,
  } from '../model/rules.ts';
  import type { Action, State } from '../model/rules.ts';
  import Concede from './Concede.svelte';
  import Finale from './Finale.svelte';
  import GlimpseTools from './GlimpseTools.svelte';
  import { adviceFor } from './lessons.ts';
  import Picture from './Picture.svelte';
  import Seats from './Seats.svelte';
  import SoloFigures from './SoloFigures.svelte';
  import TilePointer from './TilePointer.svelte';
  import { upcoming } from '../solver/turns.ts';
  import { faceName, spoken, status } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** Besides those on show, this many of the tiles that were turned last may still be in motion. */
  const MOVING = 6;

  const game = $derived(round.state);
  const deal = $derived(game.deal);
  const columns = $derived(deal.columns);
  const rows = $derived(rowsOf(deal));
  const holes = $derived(holesOf(deal));

  const mismatch = $derived(isMismatch(game));
  const cleared = $derived(isCleared(game));
  const outOfSlips = $derived(isOutOfSlips(game));
  const eyed = $derived(eyedTiles(game));
  const awaitsLook = $derived(game.look !== null && !game.look.showing && !game.look.peeks);
  const advice = $derived(adviceFor(game));
  const opened = untrack(() => game);

  const shown = $derived.by(() => {
    // A dialog holds the timers, so it covers the tiles too, or it would buy a longer look.
    if ((mismatch || game.look?.showing) && !round.running && !round.watched && !outOfSlips)
      return [];
    return game.look && deal.glimpse ? onShow(deal.glimpse, game.look) : game.up;
  });

  const told = afterPaint(() => spoken(game, shown));

  let animated: number[] = [];
  const faces = $derived.by(() => {
    const found = game.found === opened.found && !cleared ? [] : game.found;
    const earlier = animated.filter((tile) => !cleared || !game.cleared[tile]);
    // When a glimpse ends, all its tiles are seen to turn back.
    const most = game.turns || game.up.length ? MOVING : Infinity;
    animated = [...new Set([...shown, ...found, ...earlier.slice(0, most)])];
    const isUp = (tile: number) => shown.includes(tile) || game.cleared[tile];
    return Object.fromEntries(
      animated.map((tile) => [tile, isUp(tile) ? deal.tiles[tile]! : null]),
    );
  });
  // The last match stays where it is, for the finale.
  const gaps = $derived(gapsOf(game).filter((tile) => !cleared || !game.found.includes(tile)));

  const timer = $derived.by(() => {
    const next = upcoming(game);
    return next && countdown(next.afterMs, () => act(next.action));
  });
  $effect(() => (round.running ? timer?.run() : undefined));

  let piles = $state<Element[]>([]);
  let conceding = $state(false);

  function act(action: Action) {
    if (!round.act(action) || round.over || action.type === 'hide') return;
    const { up, found, run, seat, slip } = round.state;
    const isComputer = seat === 1 && deal.match?.habit;
    if (found.length && !isComputer) cue(run > 3 ? 'great' : 'good', run - 1);
    else if (slip && !isComputer) cue('bad');
    else if (up.length || found.length) cue('tap', isMismatch(round.state) ? -2 : up.length - 1);
  }

  function glimpse(type: 'look' | 'peek') {
    cue('tap');
    act({ type });
    // The button that was pressed has gone.
    if (!round.state.look?.peeks) focusScreen();
  }

  /** Late in a game the board is mostly gaps, and a tap that falls through one is still a tap. */
  function tapGap({ target }: MouseEvent) {
    if (!(target as Element).closest('[role=gridcell]') && awaitsPerson(game))
      act({ type: 'hide' });
  }

  function content(tile: number): string {
    if (game.cleared[tile]) return t('pairs.cell.cleared');
    if (shown.includes(tile)) return faceName(deal.tiles[tile]!, deal.deck);
    if (!eyed.includes(tile)) return t('pairs.cell.hidden');
    return t(game.look ? 'pairs.cell.glimpsed' : 'pairs.cell.watched');
  }

  function askToConcede() {
    if (round.over) return;
    if (rules.hasMoved(game)) conceding = true;
    else round.quit();
  }

  function concede() {
    if (mismatch) act({ type: 'hide' });
    act({ type: 'concede' });
  }
</script>

<Stage
  {round}
  status={status(game)}
  spoken={told.current}
  lesson={advice && (deal.lesson || !round.prompt) ? t(advice.says) : null}
>
  {#snippet figures()}
    {#if deal.match}<Seats {game} reach={round.reach} bind:piles />{:else}<SoloFigures
        {game}
        reach={round.reach}
        bind:piles
      />{/if}
  {/snippet}

  <div class={['place', { second: game.seat === 1 }]} role="presentation" onclick={tapGap}>
    <Picture
      {columns}
      {rows}
      {holes}
      deck={deal.deck}
      {faces}
      {gaps}
      {eyed}
      {mismatch}
      pile={piles[game.seat]}
      moving={game !== opened}
    >
      {#if cleared}<Finale {deal} last={game.found} moving={game !== opened} />{/if}
      {#if outOfSlips}<Finale {deal} last={game.up} {gaps} moving={game !== opened} />{/if}
      <Grid
        label={t('pairs.tiles')}
        {columns}
        {rows}
        {holes}
        {content}
        inactive={(tile) => game.cleared[tile] || !(awaitsLook || awaitsPerson(game))}
        onpick={(tile) => (awaitsLook ? glimpse('look') : act({ type: 'pick', tile }))}
        costly
      />
      {#if typeof advice?.at === 'number'}<TilePointer {deal} tile={advice.at} />{/if}
    </Picture>
  </div>

  {#snippet controls()}
    <div class="tools">
      {#if deal.glimpse}
        <GlimpseTools
          glimpse={deal.glimpse}
          look={game.look}
          pointed={advice?.at === 'look'}
          onlook={() => glimpse('look')}
          onpeek={() => glimpse('peek')}
        />
      {/if}
      <button class="button quiet" aria-disabled={round.over} onclick={askToConcede}>
        <Icon path={flag} size={16} />{t('pairs.concede')}
      </button>
    </div>
  {/snippet}
</Stage>

{#if conceding && !round.over}
  <Concede {game} onconfirm={concede} onclose={() => (conceding = false)} />
{/if}

<style>
  /* On a phone, most of the spare height goes above the board, which brings it nearer the thumb. */
  @media (--portrait) {
    .place {
      display: grid;
      grid-template-rows: 3fr auto 1fr;
      block-size: 100%;
    }
    .place::before {
      content: '';
    }
  }
  /* The backs wear the colour of whoever is to play. */
  .second {
    --livery: var(--gold);
  }
  .tools {
    display: grid;
    gap: var(--space-1);
  }
  button {
    justify-self: center;
  }
  /* A split screen has room for one row. */
  @media (--portrait) and (height < 480px) and (width >= 300px) {
    .tools {
      grid-template-columns: 1fr;
      grid-auto-flow: column;
    }
  }
</style>
