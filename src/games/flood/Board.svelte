<script lang="ts">
  import { cue } from '../../platform/feedback.ts';
  import Figure from '../../ui/Figure.svelte';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Grid from '../../ui/Grid.svelte';
  import * as icons from '../../ui/icons.ts';
  import Stage from '../../ui/Stage.svelte';
  import Tool from '../../ui/Tool.svelte';
  import { ask } from './ask.ts';
  import { colourAt, COLOURS, regionOf, sideOf } from './board.ts';
  import Colours from './Colours.svelte';
  import { colourName } from './palette.ts';
  import { boardNow, movesMade, type Action, type State } from './rules.ts';
  import Tray from './Tray.svelte';
  import { spokenText, statusText } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** A pentatonic scale, in semitones, so that any run of colours is a tune. */
  const PITCHES = [0, 2, 4, 7, 9, 12];

  const { deal, hint } = $derived(round.state);
  const board = $derived(boardNow(round.state));
  const moves = $derived(movesMade(round.state));
  const region = $derived(regionOf(board));
  const advised = $derived(hint?.undos === 0 ? hint.colour : null);
  /** Words that are assigned to it stand until the state next changes. */
  let status = $derived(statusText(round.state));

  const inactive = (colour: number) => round.over || colour === colourAt(board, 0);

  function choose(colour: number) {
    const held = region.size;
    if (!round.act({ type: 'paint', colour }) || round.over) return;
    if (region.size > held) cue('good', PITCHES[colour]);
    else cue('bad');
  }

  function undo() {
    if (round.act({ type: 'undo' })) cue('tap', -5);
  }

  async function askForHint() {
    const about = round.state;
    if (hint) return;
    cue('tap');
    status = 'Thinking…';
    try {
      const found = await ask('findHint', deal, about.boards);
      if (round.state === about) round.act({ type: 'hint', ...found });
    } catch {
      if (round.state === about) status = 'The solver stopped. Try again.';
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

<Stage {round} {status} spoken={spokenText(board)}>
  {#snippet figures()}
    <Figure label="Moves" stat="moves" value={moves} />
    <Figure label="Par" stat="par" value={deal.par} />
    <Figure label="Best possible" stat="best" value={deal.solution.length} />
  {/snippet}

  <Tray {board} start={deal.board} {advised}>
    <Grid
      label="Flood board"
      columns={sideOf(board)}
      content={(cell) => colourName(colourAt(board, cell)) + (region.has(cell) ? ', yours' : '')}
      inactive={(cell) => inactive(colourAt(board, cell))}
      onpick={(cell) => choose(colourAt(board, cell))}
    />
  </Tray>

  {#snippet controls()}
    <Colours {inactive} {advised} onpick={choose} />
    <div class="tools">
      <Tool label="Hint" icon={icons.hint} available={!round.over} onclick={askForHint} />
      <Tool
        label="Undo"
        icon={icons.undo}
        available={!round.over && moves > 0}
        suggested={Boolean(hint?.undos)}
        onclick={undo}
      />
    </div>
  {/snippet}
</Stage>

<style>
  .tools {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
</style>
