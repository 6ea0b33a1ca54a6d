<script lang="ts">
  import { onMount } from 'svelte';
  import type { BoardProps } from '../../../engine/contract/module.ts';
  import { reasonFor } from '../../../messages/download-failed.ts';
  import { t } from '../../../messages/t.ts';
  import { cue } from '../../../platform/feedback.ts';
  import { afterPaint } from '../../../ui/after-paint.svelte.ts';
  import Stage from '../../../ui/Stage.svelte';
  import { gemCount } from '../model/cells.ts';
  import { deadEnd, type DeadEnd } from '../model/puzzle.ts';
  import { isAvailable, type Action, type State, type ToolName } from '../model/state.ts';
  import { tools, toolsOf } from '../model/tools.ts';
  import { search, searchHint } from '../solver/ask.ts';
  import Figures from './Figures.svelte';
  import { lessonOf } from './lessons.ts';
  import Question from './Question.svelte';
  import { withAnswerShown } from './marks.ts';
  import { planRewind } from './rewind.svelte.ts';
  import Sheet from './Sheet.svelte';
  import Stuck from './Stuck.svelte';
  import Tools from './Tools.svelte';
  import { spokenOf, statusOf, whyNot } from './words.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** This many Generates in a row bring an offer of help. */
  const STREAK = 4;

  // A link leaves out what a hint's search found, so a round that is watched shows no hints.
  const game = $derived(round.watched ? { ...round.state, hint: null } : round.state);
  const drawn = afterPaint(() => game);
  const cells = $derived(game.position.cells);
  const names = $derived(toolsOf(game.deal));
  const lesson = $derived(lessonOf(game));
  const end = $derived(deadEnd(game.position));

  /** Why a dialog offers help. Can be overwritten, as Close does; resets when the cells change. */
  let trouble = $derived<DeadEnd | 'streak' | null>(cells ? end : null);
  /** Can be overwritten ("Looking for a solution…"); resets on the next action. */
  let status = $derived(statusOf(game));
  /** The greyed tool that was last tapped, until the next action. Its reason replaces the status. */
  let refused = $derived<ToolName | null>(game && null);
  let confirming = $state.raw<'rewind' | 'resign' | null>(null);
  /** Pairs in a row with no miss and no tool, which the sound climbs with. */
  let run = 0;
  let mounted = true;

  const rewinder = planRewind(
    () => drawn.current,
    () => game.deal.scored && !round.over && !round.watched,
    () => confirming === 'rewind',
  );

  const say = (text: string) => (status = text);

  /** Returns a test of whether the board is still the one that a search began from. */
  function watchBoard(): () => boolean {
    const began = cells;
    return () => mounted && round.state.position.cells === began;
  }

  onMount(() => {
    if (round.watched) return;
    if (game.deal.scored && !game.moved && !game.position.solution && !trouble)
      void checkLinkedDeal();
    const stopKeys = round.onKey((key) => {
      const name = names.find((name) => tools[name].keys.includes(key));
      if (name) use(name);
      return name !== undefined;
    });
    return () => {
      mounted = false;
      stopKeys();
    };
  });

  /** A linked deal comes with no solution, so one is looked for while the player begins. */
  async function checkLinkedDeal() {
    const isCurrent = watchBoard();
    say(t('numbers.searching'));
    const isQuiet = () => isCurrent() && !game.hint && game.change.type !== 'miss';
    const verdict = await search('thorough', game.position).then(
      (finding) =>
        t(typeof finding === 'string' ? 'numbers.status.unsolved' : 'numbers.status.winnable'),
      () => t('numbers.status.searchFailed'),
    );
    if (isQuiet()) say(verdict);
  }

  function pick(slot: number) {
    const gems = gemCount(cells);
    if (!round.act({ type: 'pick', slot }) || round.over) return;
    const { change } = game;
    if (change.type === 'pair') {
      cue(change.rows.length > 0 || gemCount(cells) < gems ? 'great' : 'good', run++);
    } else if (change.type === 'miss') {
      run = 0;
      cue('bad');
    } else {
      cue('tap');
    }
  }

  function use(name: ToolName) {
    const available = isAvailable(game, name);
    cue(available ? 'tap' : 'bad');
    refused = available ? null : name;
    if (refused) return;
    run = 0;
    if (name === 'hint') {
      // At a dead end in free play there is no move to sell, so the ways out are offered again.
      trouble = game.deal.scored ? end : null;
      if (!trouble) void hint();
    } else if (name === 'rewind') {
      confirming = name;
    } else if (round.act({ type: name })) {
      if (name === 'generate' && game.position.streak % STREAK === 0) trouble ??= 'streak';
    }
  }

  async function hint() {
    if (game.position.solution || game.position.hinted) return round.act({ type: 'hint' });
    const isCurrent = watchBoard();
    say(t('numbers.searching'));
    try {
      const action = await searchHint(game);
      if (isCurrent()) round.act(action);
    } catch (error) {
      if (isCurrent()) say(t(reasonFor(error, 'numbers.status.hintFailed')));
    }
  }

  async function rewind() {
    const isCurrent = watchBoard();
    trouble = null;
    say(t('numbers.searching'));
    const found = await rewinder.found();
    if (isCurrent() && round.act({ type: 'rewind', ...(found && { found }) })) cue('good', -3);
  }

  const askToResign = () => (confirming = 'resign');
</script>

<Stage
  {round}
  status={(refused && whyNot(game, refused)) ?? status}
  spoken={round.over ? '' : spokenOf(drawn.current)}
  lesson={lesson && t(lesson)}
>
  {#snippet figures()}
    <Figures
      {game}
      stars={round.reach?.stars ?? 0}
      onresign={round.over ? undefined : askToResign}
    />
  {/snippet}
  <Sheet roundId={round.id} game={withAnswerShown(game)} over={round.over} onpick={pick} />
  {#snippet controls()}
    <div class={{ apart: !game.deal.scored }}>
      <Tools {round} game={drawn.current} {names} rewind={rewinder.plan} onuse={use} />
    </div>
  {/snippet}
</Stage>

{#if trouble && !round.over && !round.watched}
  <!-- Keyed, so that a tool that leads into another dead end is announced as a new one. -->
  {#key cells}
    <Stuck
      {round}
      {game}
      reason={trouble}
      rewind={rewinder.plan}
      onuse={use}
      onresign={askToResign}
      onclose={() => (trouble = null)}
    />
  {/key}
{/if}

{#if confirming}
  <Question
    about={confirming}
    {game}
    rewind={rewinder.plan}
    onconfirm={() => (confirming === 'rewind' ? rewind() : round.act({ type: 'resign' }))}
    onclose={() => (confirming = null)}
  />
{/if}

<style>
  /* A puzzle's lesson can take three lines, which must not touch the buttons. */
  .apart {
    padding-block-start: clamp(0px, 4vh - 16px, var(--space-3));
  }
</style>
