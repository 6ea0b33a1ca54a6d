<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { cue } from '../../platform/feedback.ts';
  import { countdown } from '../../ui/countdown.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Grid from '../../ui/Grid.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { flag } from '../../ui/icons.ts';
  import Stage from '../../ui/Stage.svelte';
  import { holesOf, rowsOf } from './deal.ts';
  import { onShow } from './glimpse.ts';
  import { awaitsPerson, eyedTiles, gapsOf, isCleared, isMismatch, rules } from './rules.ts';
  import type { Action, State } from './rules.ts';
  import { upcoming } from './turns.ts';
  import { seats, station, travel } from './view/extras.svelte.ts';
  import Finale from './view/Finale.svelte';
  import Picture from './view/Picture.svelte';
  import SoloFigures from './view/SoloFigures.svelte';
  import { faceName, spoken, status } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** Besides those on show, this many of the tiles that were turned last may still be in motion. */
  const MOVING = 6;

  const game = $derived(round.state);
  const deal = $derived(game.deal);
  const columns = $derived(deal.columns);
  const rows = $derived(rowsOf(deal));
  const holes = $derived(holesOf(deal));
  const pictures = $derived(deal.deck === 'travel' ? travel.loaded?.pictures : undefined);

  const mismatch = $derived(isMismatch(game));
  const cleared = $derived(isCleared(game));
  const eyed = $derived(eyedTiles(game));
  const awaitsLook = $derived(game.look !== null && !game.look.showing && !game.look.peeks);
  const advice = $derived(station.loaded?.adviceFor(game));
  /** Can be overwritten; resets on the next move. */
  let said = $derived(status(game));
  const opened = untrack(() => game);

  const shown = $derived.by(() => {
    // A dialog holds the timers, so it covers the tiles too, or it would buy a longer look.
    if ((mismatch || game.look?.showing) && !round.running) return [];
    return game.look && deal.glimpse ? onShow(deal.glimpse, game.look) : game.up;
  });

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
  /** The dialog while it is open. It is fetched when it is first needed. */
  let Concede = $state.raw<typeof import('./view/Concede.svelte').default>();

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
    if (shown.includes(tile)) return faceName(deal.tiles[tile]!, pictures);
    if (!eyed.includes(tile)) return t('pairs.cell.hidden');
    return t(game.look ? 'pairsLine.cell.glimpsed' : 'pairsLine.cell.watched');
  }

  async function askToConcede() {
    if (round.over) return;
    if (!rules.hasMoved(game)) return round.quit();
    try {
      Concede = (await import('./view/Concede.svelte')).default;
    } catch {
      said = t('pairs.concede.unloaded');
    }
  }
</script>

<Stage
  {round}
  status={said}
  spoken={spoken(game, shown, (face) => faceName(face, pictures))}
  lesson={advice && (deal.lesson || !round.prompt) ? t(advice.says) : null}
>
  {#snippet figures()}
    {#if deal.match}<seats.loaded {game} bind:piles />{:else}<SoloFigures {game} bind:piles />{/if}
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
      {#if station.loaded && typeof advice?.at === 'number'}<station.loaded.TilePointer
          {deal}
          tile={advice.at}
        />{/if}
    </Picture>
  </div>

  {#snippet controls()}
    <div class="tools">
      {#if station.loaded && deal.glimpse}
        <station.loaded.GlimpseTools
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

{#if Concede && !round.over}
  <Concede
    {game}
    onconfirm={() => act({ type: 'concede' })}
    onclose={() => (Concede = undefined)}
  />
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
  @media (--portrait) and (height < 480px) {
    .tools {
      grid-template-columns: 1fr;
      grid-auto-flow: column;
    }
  }
</style>
