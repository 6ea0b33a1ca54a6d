<!-- Flood for two: against the computer, on one phone, or by link. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { BoardProps } from '../../../../engine/contract/module.ts';
  import type { Seat } from '../../../../engine/seats.ts';
  import { reasonFor } from '../../../../messages/download-failed.ts';
  import { t } from '../../../../messages/t.ts';
  import { cue } from '../../../../platform/feedback.ts';
  import { focusScreen } from '../../../../ui/focus.ts';
  import Grid from '../../../../ui/Grid.svelte';
  import * as icons from '../../../../ui/icons.ts';
  import Stage from '../../../../ui/Stage.svelte';
  import Tool from '../../../../ui/Tool.svelte';
  import { colourAt, COLOURS, sideOf, waterOf } from '../../model/board.ts';
  import {
    duelRules,
    heldBy,
    isDecided,
    openColours,
    seatAt,
    seatToPlay,
    type DuelAction,
    type DuelState,
  } from '../../model/duel/rules.ts';
  import Burst from '../art/Burst.svelte';
  import { duelRegions } from '../art/region-art.ts';
  import Tray from '../art/Tray.svelte';
  import Colours from '../Colours.svelte';
  import { playComputer } from './computer.svelte.ts';
  import ScoreBar from './ScoreBar.svelte';
  import { contentsOf, namesOf, spokenOf, statusOf } from './words.ts';

  let { round }: BoardProps<DuelState, DuelAction> = $props();

  /** How long a duel by link shows the board as it was before the friend's move. */
  const ARRIVAL_MS = 450;

  const game = $derived(round.state);
  const { deal, boards, unsent } = $derived(game);
  const board = $derived(boards.at(-1)!);
  const seat = $derived(seatToPlay(game));
  const names = $derived(namesOf(deal, round.friend));
  const open = $derived(openColours(board));
  const byLink = $derived(deal.variant === 'link');
  const isPersonsTurn = $derived(
    !isDecided(game) && !unsent && (deal.variant === 'two' || seat === 0),
  );

  const hasRoomForTwoRows = new MediaQuery('min-height: 480px');
  const facing = $derived(deal.variant === 'two' && hasRoomForTwoRows.current && !round.watched);

  const opened = untrack(() => game);
  const cameByLink = untrack(
    () => byLink && boards.length > 1 && seatAt(deal, boards.length - 2) === 1,
  );
  let arriving = $state(cameByLink);
  const drawn = $derived(arriving && game === opened ? boards.at(-2)! : board);
  onMount(() => {
    const timer = cameByLink ? setTimeout(() => (arriving = false), ARRIVAL_MS) : undefined;
    return () => clearTimeout(timer);
  });

  function play(colour: number) {
    const [mover, before] = [seat, heldBy(board, seat).size];
    if (!round.act({ type: 'paint', colour }) || round.over) return;
    const taken = heldBy(board, mover).size - before;
    if (taken) cue('good', Math.min(taken, 8) - (mover ? 5 : 2));
    else cue('bad');
    // The row that was pressed is now out of reach.
    if (facing && document.activeElement?.closest('[role=group]')) focusScreen();
  }

  const choose = (colour: number) => isPersonsTurn && play(colour);
  const takeBack = () => round.act({ type: 'undo' }) && cue('tap');
  const computer = playComputer(() => round, play);

  $effect(() =>
    round.onKey((key) => {
      const colour = COLOURS.find((one) => key === `${one + 1}`);
      if (colour !== undefined) choose(colour);
      else if (key === 'u') takeBack();
      return colour !== undefined || key === 'u';
    }),
  );
</script>

{#snippet colours(of: Seat)}
  {const isTheirs = $derived(!facing || seat === of)}
  <div class={{ across: of }} inert={!isTheirs}>
    <Colours
      colours={[...COLOURS]}
      label={facing ? t('flood.duel.colours', { name: names[of] }) : undefined}
      inactive={(colour) => !isPersonsTurn || !isTheirs || !open.includes(colour)}
      gone={(colour) => !board.includes(`${colour}`)}
      onpick={choose}
    />
  </div>
{/snippet}

<Stage
  rail
  {round}
  status={computer.failure
    ? t(reasonFor(computer.failure, 'flood.duel.failed'))
    : statusOf(game, names)}
  spoken={spokenOf(game, names)}
>
  {#snippet figures()}
    <div class="top">
      {#if facing}{@render colours(1)}{/if}
      <ScoreBar
        board={drawn}
        {names}
        toPlay={unsent ? 0 : isDecided(game) ? undefined : seat}
        {facing}
      />
    </div>
  {/snippet}

  <Tray board={drawn} deal={{ board: deal.board }} regions={duelRegions(drawn)}>
    <Grid
      label={t('flood.board')}
      columns={sideOf(board)}
      holes={waterOf(deal.board)}
      content={contentsOf(board, deal, names)}
      inactive={(cell) => !isPersonsTurn || !open.includes(colourAt(board, cell))}
      onpick={(cell) => choose(colourAt(board, cell))}
      costly
    />
    {#if game !== opened && duelRules.outcome(game)?.verdict === 'won'}
      <Burst perfect={round.reach?.stars === 3} />
    {/if}
  </Tray>

  {#snippet controls()}
    {@render colours(0)}
    {#if byLink}
      <div class="tools">
        <Tool label={t('play.undo')} icon={icons.undo} available={unsent} onclick={takeBack} />
        <Tool
          label={t(unsent ? 'flood.duel.send' : 'flood.duel.sendLink')}
          icon={icons.share}
          available={!round.over && !isPersonsTurn}
          suggested={unsent}
          onclick={() => round.send?.()}
          costly
        />
      </div>
    {:else if computer.failure}
      <Tool label={t('common.tryAgain')} icon={icons.retry} suggested onclick={computer.askAgain} />
    {/if}
  {/snippet}
</Stage>

<style>
  .top {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: var(--space-2);
    inline-size: 100%;
  }
  .across {
    inline-size: min(100%, 428px);
    rotate: 180deg;
    touch-action: var(--touch-action);
  }
  .tools {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 6px;
  }
  @media (--portrait) and (height < 480px) {
    .tools {
      grid-template-columns: 100%;
      gap: var(--space-1);
    }
  }
</style>
