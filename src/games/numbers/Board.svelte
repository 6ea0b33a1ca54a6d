<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { cue } from '../../platform/feedback.ts';
  import { afterPaint } from '../../ui/after-paint.svelte.ts';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Stage from '../../ui/Stage.svelte';
  import Figures from './board/Figures.svelte';
  import { later, loadPlay } from './board/later.svelte.ts';
  import Sheet from './board/Sheet.svelte';
  import Tools from './board/Tools.svelte';
  import { gemCount } from './cells.ts';
  import { deadEnd, type DeadEnd } from './puzzle.ts';
  import { isAvailable, type Action, type State, type ToolName } from './state.ts';
  import { tools, toolsOf } from './tools.ts';
  import { planRewind } from './view/rewind.svelte.ts';

  let { round }: BoardProps<State, Action> = $props();

  /** This many Generates in a row bring an offer of help. */
  const STREAK = 4;

  const game = $derived(round.state);
  const drawn = afterPaint(() => game);
  const cells = $derived(game.position.cells);
  const names = $derived(toolsOf(game.deal));
  const end = $derived(deadEnd(game.position));

  /** Why a dialog offers help. Can be overwritten, as Close does; resets when the cells change. */
  let trouble = $derived<DeadEnd | 'streak' | null>(cells ? end : null);
  /** Can be overwritten ("Looking for a solution…"); resets on the next action. */
  let status = $derived(later.play?.statusOf(game) ?? '');
  /** The greyed tool that was last tapped, until the next action. Its reason replaces the status. */
  let refused = $derived<ToolName | null>(game && null);
  let confirming = $state.raw<'rewind' | 'resign' | null>(null);
  /** Pairs in a row with no miss and no tool, which the sound climbs with. */
  let run = 0;
  let mounted = true;

  const rewinder = planRewind(
    () => drawn.current,
    () => game.deal.scored && !round.over,
    () => confirming === 'rewind',
  );

  const say = (text: string) => (status = text);

  /** Returns a test of whether the board is still the one that a search began from. */
  function watchBoard(): () => boolean {
    const began = cells;
    return () => mounted && round.state.position.cells === began;
  }

  // If it fails to arrive, each move asks again.
  $effect(() => {
    if (game && !later.play) loadPlay().catch(() => say(t('numbers.partial')));
  });

  onMount(() => {
    if (!game.moved && !game.position.solution && !trouble) void checkLinkedDeal();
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
    const play = await loadPlay().catch(() => null);
    const isQuiet = () => isCurrent() && !game.hint && game.change.type !== 'miss';
    if (!play || !isQuiet()) return;
    say(t('numbers.searching'));
    const verdict = await play.search('thorough', game.position).then(
      (finding) =>
        t(
          typeof finding === 'string'
            ? 'numbersPlay.status.unsolved'
            : 'numbersPlay.status.winnable',
        ),
      () => t('numbersPlay.status.searchFailed'),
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
    const play = later.play ?? (await loadPlay().catch(() => null));
    if (!play) return say(t('numbers.partial'));
    if (!isCurrent()) return;
    say(t('numbers.searching'));
    try {
      const action = await play.searchHint(game);
      if (isCurrent()) round.act(action);
    } catch {
      if (isCurrent()) say(t('numbersPlay.status.hintFailed'));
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
  status={(refused && later.play?.whyNot(game, refused)) ?? status}
  spoken={round.over ? '' : later.play?.spokenOf(drawn.current)}
  lesson={game.deal.lesson && later.station && t(later.station.LESSONS[game.deal.lesson])}
>
  {#snippet figures()}
    <Figures {game} onresign={round.over ? undefined : askToResign} />
  {/snippet}
  <Sheet roundId={round.id} {game} over={round.over} onpick={pick} />
  {#snippet controls()}
    <Tools {game} {names} rewind={rewinder.plan} onuse={use} />
  {/snippet}
</Stage>

{#if trouble && later.play && !round.over}
  <!-- Keyed, so that a tool that leads into another dead end is announced as a new one. -->
  {#key cells}
    <later.play.Stuck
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

{#if confirming && later.play}
  <later.play.Question
    about={confirming}
    {game}
    rewind={rewinder.plan}
    onconfirm={() => (confirming === 'rewind' ? rewind() : round.act({ type: 'resign' }))}
    onclose={() => (confirming = null)}
  />
{/if}
