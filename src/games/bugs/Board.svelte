<script module lang="ts">
  /** Whether the player is at a keyboard. It outlives the board, which Pause removes. */
  let typing = false;
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { count } from '../../engine/words.ts';
  import { cue } from '../../platform/feedback.ts';
  import Figure from '../../ui/Figure.svelte';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Stage from '../../ui/Stage.svelte';
  import { LETTERS } from './aim.ts';
  import { waveAt } from './levels.ts';
  import { Playhead } from './playhead.ts';
  import { foodLeft, isSwarm, multiplier, seconds, type Action, type State } from './rules.ts';
  import Table from './Table.svelte';
  import { WIDTH, type Point } from './table.ts';
  import { runFrames } from './view/frames.ts';
  import { Picnic } from './view/picnic.ts';
  import { withCountdown } from './view/scene.ts';

  let { round }: BoardProps<State, Action> = $props();

  const COUNT_FROM = 3;
  const COUNT_MS = 800;

  const playhead = new Playhead(untrack(() => round));
  const picnic = new Picnic(playhead);
  let frames: ReturnType<typeof runFrames> | undefined;
  let lettered = typing;
  let view: Table | undefined = $state.raw();
  let countdown = $state.raw(COUNT_FROM);

  // The playhead saves whenever a figure changes, so nothing here is worked out for each frame.
  const table = $derived(round.state);
  const running = $derived(round.running);
  const playing = $derived(running && countdown === 0);
  const food = $derived(foodLeft(table));
  const counting = $derived(running && countdown > 0);
  const status = $derived(isSwarm(table) && !round.prompt ? `Wave ${waveAt(table.tick)}` : '');
  const spoken = $derived(counting ? `Starting in ${countdown}` : `${count(food, 'food')} left`);

  function show(ms = 0) {
    lettered = typing;
    const scene = picnic.advance(ms, lettered);
    view?.show(counting ? withCountdown(scene, countdown) : scene);
    return picnic.quietMs();
  }

  $effect(() => {
    if (!running) {
      countdown = COUNT_FROM;
      untrack(() => playhead.save());
    } else if (countdown > 0) {
      cue('tap');
      const timer = setTimeout(() => countdown--, COUNT_MS);
      return () => clearTimeout(timer);
    } else {
      frames = runFrames(show);
      return frames.stop;
    }
  });

  // With no frames running, a change to the round, from another tab say, is drawn as it comes.
  $effect(() => {
    if (!playing && table) show();
  });

  onMount(() => round.onInterrupt(() => playhead.save()));

  onMount(() =>
    round.onKey((key) => {
      if (!LETTERS.includes(key)) return false;
      // The key that brings the letters out was not aimed at one.
      if (playing && lettered) strike(() => picnic.type(key));
      return true;
    }),
  );

  function onkeydown({ altKey, ctrlKey, metaKey }: KeyboardEvent) {
    // Switching windows, or writing a name in the result, is no sign of playing by keyboard.
    if (altKey || ctrlKey || metaKey || round.over) return;
    typing = true;
    if (!playing) show();
  }

  function ontap(place: Point) {
    if (playing) strike(() => picnic.tap(place));
  }

  /** Shows a move without waiting for the next frame. */
  function strike(move: () => void) {
    move();
    show();
    frames?.wake();
  }
</script>

<svelte:window {onkeydown} />

<Stage {round} {status} {spoken} fill>
  {#snippet figures()}
    <Figure label="Time" stat="time" value={seconds(table)} />
    <Figure label="Score" stat="score" value={table.score} />
    <Figure label="Food" stat="food" value={food} />
    {#if isSwarm(table)}
      <Figure label="Multiplier" stat="multiplier" value={multiplier(table)} />
    {/if}
  {/snippet}
  <div class="table" role="img" aria-label="Picnic table with {count(table.bugs.length, 'bug')}">
    <Table bind:this={view} units={WIDTH} {ontap} />
  </div>
</Stage>

<style>
  .table {
    width: min(100cqw, 100cqh * 2 / 3);
    aspect-ratio: 2 / 3;
  }
</style>
