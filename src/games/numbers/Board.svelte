<script lang="ts">
  import { onMount } from 'svelte';
  import { cue } from '../../platform/feedback.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import Figure from '../../ui/Figure.svelte';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Stage from '../../ui/Stage.svelte';
  import { deadEnd, digitsOf } from './cells.ts';
  import Sheet from './Sheet.svelte';
  import { isAvailable, type Action, type State, type ToolName } from './state.ts';
  import Stuck from './Stuck.svelte';
  import { toolNames, tools } from './tools.ts';
  import Tools from './Tools.svelte';
  import { searchLine, searchRewind } from './view/ask.ts';
  import { REFUSALS, SEARCHING, spokenOf, statusOf, WINNABLE } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** This many Generates in a row bring an offer of help. */
  const STREAK = 4;

  const game = $derived(round.state);
  const cells = $derived(game.position.cells);

  /** Why a dialog offers help. Closing it overrides this until the board changes. */
  let trouble = $derived<ReturnType<typeof deadEnd> | 'streak'>(deadEnd(cells));
  /** Words that are assigned to it stand until the next action. */
  let status = $derived(statusOf(game));
  /** While Rewind waits for its answer: the search for where it would go. */
  let rewinding = $state.raw<Promise<Action> | null>(null);
  let mounted = true;

  const say = (text: string) => (status = text);

  /** Returns a test of whether the board is still the one that a search began from. */
  function watchBoard(): () => boolean {
    const began = cells;
    return () => mounted && round.state.position.cells === began;
  }

  onMount(() => {
    if (!game.moved && !game.position.line && !trouble) void survey();
    const stopKeys = round.onKey((key) => {
      const name = toolNames.find((name) => tools[name].keys.includes(key));
      if (name) use(name);
      return name !== undefined;
    });
    return () => {
      mounted = false;
      stopKeys();
    };
  });

  /** A linked deal comes with no line, so one is looked for while the player begins. */
  async function survey() {
    const isCurrent = watchBoard();
    say(SEARCHING);
    const verdict = await searchLine(cells).then(
      (line) => (line ? WINNABLE : 'No winning line found. This deal may be impossible.'),
      () => 'The search failed. You can still play.',
    );
    if (isCurrent() && !game.hint) say(verdict);
  }

  function pick(slot: number) {
    if (!round.act({ type: 'pick', slot }) || round.over) return;
    const { change } = game;
    if (change.type === 'pair') cue(change.rows.length > 0 ? 'great' : 'good');
    else cue(change.type === 'miss' ? 'bad' : 'tap');
  }

  function use(name: ToolName) {
    if (name === 'hint') {
      // At a dead end there is no move to sell, so the ways out are offered again.
      trouble = deadEnd(cells);
      if (!trouble) void hint();
    } else if (name === 'rewind' && isAvailable(game, name)) {
      rewinding = searchRewind(game);
    } else if (round.act({ type: name })) {
      cue('tap');
      if (name === 'generate' && game.position.streak % STREAK === 0) trouble ??= 'streak';
    } else {
      cue('bad');
      say(REFUSALS[name]);
    }
  }

  async function hint() {
    cue('tap');
    if (game.position.line || game.position.hinted) return round.act({ type: 'hint' });
    const isCurrent = watchBoard();
    say(SEARCHING);
    try {
      const line = await searchLine(cells);
      if (isCurrent()) round.act(line ? { type: 'hint', line } : { type: 'hint' });
    } catch {
      if (isCurrent()) say('The search failed, and cost nothing. Try Hint again.');
    }
  }

  async function rewind() {
    const isCurrent = watchBoard();
    trouble = null;
    say(SEARCHING);
    const action = await rewinding!;
    if (isCurrent() && round.act(action)) cue('good', -5);
  }
</script>

<Stage {round} {status} spoken={spokenOf(game)}>
  {#snippet figures()}
    <Figure label="Score" stat="score" value={game.score} />
    <Figure label="Digits" stat="digits" value={digitsOf(cells).length} />
    <Figure label="Generates" stat="generates" value={game.generates} />
  {/snippet}
  <Sheet roundId={round.id} {game} onpick={pick} />
  {#snippet controls()}
    <Tools {game} names={toolNames} onuse={use} />
  {/snippet}
</Stage>

<!-- Keyed, so that a shuffle into another dead end is announced as a new one. -->
{#key cells}
  {#if trouble}
    <Stuck
      {game}
      reason={trouble}
      onuse={use}
      onquit={() => round.quit()}
      onclose={() => (trouble = null)}
    />
  {/if}
{/key}

{#if rewinding}
  <Confirm
    title="Rewind?"
    message="You go back to the latest position known to be winnable, or else the start. You lose the points earned since, and 10 more. Generates already used still count."
    action="Rewind"
    onconfirm={rewind}
    onclose={() => (rewinding = null)}
  />
{/if}
