<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardProps } from '../../../engine/contract/module.ts';
  import { reasonFor } from '../../../messages/download-failed.ts';
  import { t } from '../../../messages/t.ts';
  import { cue } from '../../../platform/feedback.ts';
  import { afterPaint } from '../../../ui/after-paint.svelte.ts';
  import Grid from '../../../ui/Grid.svelte';
  import * as icons from '../../../ui/icons.ts';
  import Stage from '../../../ui/Stage.svelte';
  import Tool from '../../../ui/Tool.svelte';
  import { colourAt, COLOURS, ownColour, regionOf, sideOf, waterOf } from '../model/board.ts';
  import {
    boardNow,
    coloursOf,
    movesMade,
    rules,
    type Action,
    type State,
  } from '../model/rules.ts';
  import { ask } from '../solver/ask.ts';
  import Burst from './art/Burst.svelte';
  import Tray from './art/Tray.svelte';
  import { withTwist } from './cells.ts';
  import Colours from './Colours.svelte';
  import { teach } from './lessons.ts';
  import { colourName } from './palette.ts';
  import Pips from './Pips.svelte';
  import Pointers from './Pointers.svelte';
  import { soundOf } from './sound.ts';
  import { spokenOf, statusOf } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  const { deal, hint } = $derived(round.state);
  const reach = $derived(round.reach!);
  /** After a wrong answer to a second look, the question stays, with the right colour ringed. */
  const missed = $derived(deal.variant === 'second-look' && reach.stars === 0);
  const board = $derived(missed ? deal.board : boardNow(round.state));
  const side = $derived(sideOf(board));
  const own = $derived(ownColour(board, deal));
  const hinted = $derived(hint?.undos === 0 ? hint.colour : null);
  const advised = $derived(missed ? deal.solution[0]! : hinted);
  const price = $derived(round.priceOf({ helped: true }));
  const cost = $derived(price ? t('flood.cost', { stars: price }) : undefined);
  const teaching = $derived(round.over ? undefined : teach(round.state, reach.stars));
  /** Can be overwritten ("Thinking…"); resets on the next move. */
  let status = $derived({ text: round.primer && !hint ? '' : statusOf(round.state) });

  // A move renames every cell of the region, which can wait until the move has been drawn.
  const drawn = afterPaint(() => round.state);
  const named = $derived(missed ? board : boardNow(drawn.current));
  const region = $derived(regionOf(named, deal));
  const namedOwn = $derived(ownColour(named, deal));
  const isOver = $derived(rules.outcome(drawn.current) !== null);

  /** A round that was already over when it was opened stays still. */
  const live = untrack(() => !round.over);
  const ending = $derived(live && round.over && rules.outcome(round.state)?.verdict);

  /** Looked up once, and not for each cell at each move. */
  const names = $derived(
    COLOURS.map(colourName).map((colour) => [colour, t('flood.cell.yours', { colour })] as const),
  );

  function content(cell: number): string {
    const text = names[colourAt(named, cell)]![region.has(cell) ? 1 : 0];
    return withTwist(text, deal, cell);
  }

  /** How many moves in a row have taken something. */
  let run = 0;

  function choose(colour: number) {
    if (!round.act({ type: 'paint', colour }) || round.over) return;
    const [sound, step] = soundOf(round.state, run);
    run = sound === 'bad' ? 0 : run + 1;
    cue(sound, step);
  }

  function undo() {
    if (!round.act({ type: 'undo' })) return;
    run = 0;
    cue('tap');
  }

  async function askForHint() {
    const about = round.state;
    if (hint) return;
    cue('tap');
    status = { text: t('flood.hint.thinking') };
    try {
      const found = await ask('findHint', deal, about.boards);
      if (round.state === about) round.act({ type: 'hint', ...found });
    } catch (error) {
      if (round.state === about) status = { text: t(reasonFor(error, 'flood.hint.failed')) };
    }
  }

  $effect(() =>
    round.onKey((key) => {
      const colour = COLOURS.find((one) => key === `${one + 1}`);
      if (colour !== undefined) choose(colour);
      else if (key === 'h') askForHint();
      else if (key === 'u') undo();
      else return false;
      return true;
    }),
  );
</script>

<Stage
  rail
  {round}
  status={status.text}
  spoken={spokenOf(drawn.current).join(' ')}
  lesson={teaching?.text}
>
  {#snippet figures()}<Pips state={round.state} {reach} />{/snippet}

  <div class={ending || undefined}>
    <Tray {board} {deal} {advised}>
      <Grid
        label={t('flood.board')}
        columns={side}
        holes={waterOf(deal.board)}
        {content}
        inactive={(cell) => isOver || colourAt(named, cell) === namedOwn}
        onpick={(cell) => choose(colourAt(board, cell))}
      />
      {#if teaching}<Pointers {teaching} {side} />{/if}
      {#if ending === 'won'}<Burst perfect={reach.stars === 3} />{/if}
    </Tray>
  </div>

  {#snippet controls()}
    <Colours
      colours={coloursOf(deal)}
      inactive={(colour) => round.over || colour === own}
      gone={(colour) => !board.includes(`${colour}`)}
      {advised}
      onpick={choose}
    />
    <div class="tools">
      <Tool
        label={t('play.hint')}
        icon={icons.hint}
        {cost}
        available={!round.over}
        onclick={askForHint}
      />
      {#if deal.variant !== 'second-look'}<Tool
          label={t('play.undo')}
          icon={icons.undo}
          {cost}
          available={!round.over && movesMade(round.state) > 0}
          onrefuse={round.over ? undefined : () => (status = { text: t('flood.undo.none') })}
          suggested={Boolean(hint?.undos)}
          onclick={undo}
        />{/if}
    </div>
  {/snippet}
</Stage>

<style>
  .tools {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
  }
  @media (--portrait) and (height < 480px) {
    .tools {
      grid-auto-columns: 100%;
      grid-auto-flow: row;
      gap: var(--space-1);
    }
  }
  .won {
    animation: bounce var(--slow) ease-in-out;
  }
  .lost {
    animation: shake var(--slow) ease-in-out var(--brisk);
  }
  @keyframes bounce {
    45% {
      scale: 0.94;
    }
    75% {
      scale: 1.015;
    }
  }
  @keyframes shake {
    20%,
    60% {
      translate: -4px;
    }
    40%,
    80% {
      translate: 4px;
    }
  }
</style>
