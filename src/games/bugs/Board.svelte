<script module lang="ts">
  /** Whether the player is at a keyboard. It outlives the board, which Pause removes. */
  let typing = false;
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { cue } from '../../platform/feedback.ts';
  import type { BoardProps } from '../../ui/game-module.ts';
  import Stage from '../../ui/Stage.svelte';
  import { LETTERS } from './aim.ts';
  import Canvas from './Canvas.svelte';
  import Figures from './figures/Figures.svelte';
  import Ground from './Ground.svelte';
  import { Playhead } from './playhead.ts';
  import { wildOf } from './prepare.ts';
  import type { Action } from './rules.ts';
  import { foodLeft, hasSwatter, waveOf, type State } from './state.ts';
  import Table from './Table.svelte';
  import { WIDTH, type Point } from './table.ts';
  import { runFrames } from './view/frames.ts';
  import { Picnic } from './view/picnic.ts';
  import { withCountdown } from './view/scene.ts';
  import type { Drawn } from './view/walkers.ts';
  import plainPainter from './view/paint-worker.ts?worker&url';

  let { round }: BoardProps<State, Action> = $props();

  const COUNT_FROM = 3;
  const COUNT_MS = 800;

  const playhead = new Playhead(untrack(() => round));
  const picnic = new Picnic(playhead);
  const { setting, plates, lesson, swatter } = playhead.state.deal;
  const wild = wildOf(playhead.state.deal);
  const painter = wild?.painter ?? plainPainter;
  let frames: ReturnType<typeof runFrames> | undefined;
  let lettered = typing;
  let view: Canvas | undefined = $state.raw();
  let countdown = $state.raw(COUNT_FROM);
  let pupil: Drawn | undefined = $state.raw();

  // The playhead saves whenever a figure changes, so nothing here is worked out for each frame.
  const game = $derived(round.state);
  const running = $derived(round.running);
  const over = $derived(round.over);
  const playing = $derived(running && countdown === 0);
  const counting = $derived(running && countdown > 0);
  const debut = $derived(over ? undefined : wild?.debutLesson(game));
  const spoken = $derived.by(() => {
    if (counting) return t('bugs.spoken.countdown', { count: countdown });
    const values = { food: foodLeft(game), swatter: hasSwatter(game) ? 'ready' : 'none' };
    const wave = waveOf(game);
    return wave ? t('bugs.spoken.wave', { ...values, wave }) : t('bugs.spoken.food', values);
  });

  function show(ms = 0) {
    lettered = typing && !over;
    const scene = picnic.advance(ms, lettered);
    view?.show(counting ? withCountdown(scene, countdown) : scene);
    const pointed = lesson && wild?.pupilOf(playhead.state);
    pupil = pointed && picnic.drawn.find(({ id }) => id === pointed.id);
    return picnic.quietMs();
  }

  $effect(() => {
    if (playing || over) {
      // Once the round is over, frames run only until the last marks have faded.
      frames = runFrames(show);
      return frames.stop;
    } else if (running) {
      cue('tap', COUNT_FROM - countdown);
      const timer = setTimeout(() => countdown--, COUNT_MS);
      return () => clearTimeout(timer);
    } else {
      countdown = COUNT_FROM;
      untrack(() => playhead.save());
    }
  });

  // With no frames running, a change to the round, from another tab say, is drawn as it comes.
  $effect(() => {
    if (!playing && game) show();
  });

  onMount(() => round.onInterrupt(() => playhead.save()));

  onMount(() =>
    round.onKey((key) => {
      if (key === ' ' && swatter && playing) strike(() => picnic.swat());
      else if (!LETTERS.includes(key)) return false;
      // The key that brings the letters out was not aimed at one.
      else if (lettered) strike(() => picnic.type(key));
      return true;
    }),
  );

  function onkeydown({ altKey, ctrlKey, metaKey }: KeyboardEvent) {
    // Switching windows, or writing a name on the ticket, is no sign of playing by keyboard.
    if (altKey || ctrlKey || metaKey || over) return;
    typing = true;
    if (!playing) show();
  }

  /** Makes a move, and shows it without waiting for the next frame. */
  function strike(move: () => void) {
    if (!playing) return;
    move();
    show();
    frames?.wake();
  }

  const ontap = (place: Point) => strike(() => picnic.tap(place));
</script>

<svelte:window {onkeydown} />

{#snippet ground()}
  {#if wild}<wild.Scenery {setting} {plates} />{:else}<Ground />{/if}
{/snippet}

{#snippet tools()}
  {#if wild && swatter}<wild.Swatter
      charge={game.charge}
      needed={swatter}
      taught={lesson === 'swatter' && game.swats === 0 && playing}
      onswat={() => strike(() => picnic.swat())}
    />{/if}
{/snippet}

<Stage
  {round}
  status={wild && debut ? t(wild.sentences[debut]) : ''}
  {spoken}
  lesson={wild && lesson && t(wild.sentences[lesson])}
  controls={swatter ? tools : undefined}
  fill
>
  {#snippet figures()}<Figures {game} {painter} />{/snippet}
  {#snippet backdrop()}
    <div class="table" dir="ltr" aria-hidden="true"><Table>{@render ground()}</Table></div>
  {/snippet}
  <div class="table" dir="ltr" role="img" aria-label={t('bugs.table', { bugs: game.bugs.length })}>
    <Table>
      {@render ground()}
      <Canvas bind:this={view} {painter} units={WIDTH} {ontap} vital />
      {#if wild && pupil && !over}{#key pupil.id}<wild.Tracker bug={pupil} />{/key}{/if}
    </Table>
  </div>
</Stage>

<style>
  .table {
    inline-size: min(100cqw, 100cqh * 2 / 3);
    aspect-ratio: 2 / 3;
  }
</style>
