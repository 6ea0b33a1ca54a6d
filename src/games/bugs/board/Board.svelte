<script module lang="ts">
  /** Whether the player is at a keyboard. It outlives the board, which Pause removes. */
  let typing = false;

  /** How the player last left the pace switch. The next round's starts that way. */
  let prefersRelaxed = false;
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { BoardProps } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import { cue } from '../../../platform/feedback.ts';
  import Stage from '../../../ui/Stage.svelte';
  import { bugsUnder, LETTERS } from '../model/aim.ts';
  import { isPest } from '../model/bug.ts';
  import type { Action } from '../model/rules.ts';
  import { foodLeft, hasSwatter, waveOf, type State } from '../model/state.ts';
  import { HEIGHT, WIDTH, type Point } from '../model/table.ts';
  import {
    debutLesson,
    introOf,
    meetingAt,
    pupilOf,
    sentences,
    stationLesson,
    twistsOf,
    type Meeting,
  } from '../puzzles/lessons.ts';
  import Canvas from './Canvas.svelte';
  import Figures from './figures/Figures.svelte';
  import { runFrames } from './frames.ts';
  import MeetingCard from './Meeting.svelte';
  import PaceSwitch from './PaceSwitch.svelte';
  import { Picnic } from './painting/picnic.ts';
  import { isFoodHigh, placeOfStart } from './start-place.ts';
  import { stillScene, withCountdown } from './painting/scene.ts';
  import type { Drawn } from './painting/walkers.ts';
  import { Playhead } from './playhead.ts';
  import Swatter from './Swatter.svelte';
  import Table from './Table.svelte';
  import Tracker from './Tracker.svelte';

  let { round }: BoardProps<State, Action> = $props();

  const COUNT_FROM = 3;
  const COUNT_MS = 800;

  const playhead = new Playhead(untrack(() => round));
  const picnic = new Picnic(playhead);
  const { setting, plates, lesson, swatter } = playhead.state.deal;
  const twists = twistsOf(playhead.state.deal).map(({ id }) => id);
  const start = placeOfStart(plates);
  let frames: ReturnType<typeof runFrames> | undefined;
  let lettered = typing;
  let view: Canvas | undefined = $state.raw();
  let countdown = $state.raw(COUNT_FROM);
  let pupil: Drawn | undefined = $state.raw();
  let meeting: Meeting | undefined = $state.raw();
  /** The pace switch, which takes effect when play starts. */
  let relaxing = $state.raw(false);

  // The playhead saves whenever a figure changes, so nothing here is worked out for each frame.
  const game = $derived(round.state);
  const running = $derived(round.running);
  const over = $derived(round.over);
  const playing = $derived(running && countdown === 0 && !meeting);
  const counting = $derived(running && countdown > 0);
  const unmet = $derived(twists.filter((twist) => round.isNew(twist)));
  const debut = $derived(over || meeting ? undefined : debutLesson(game));
  const advice = $derived(meeting ? undefined : stationLesson(game));
  const spoken = $derived.by(() => {
    if (counting) return t('bugs.spoken.countdown', { count: countdown });
    if (meeting) return t(introOf(meeting.twist));
    const values = { food: foodLeft(game), swatter: hasSwatter(game) ? 'ready' : 'none' };
    const wave = waveOf(game);
    return wave ? t('bugs.spoken.wave', { ...values, wave }) : t('bugs.spoken.food', values);
  });

  function show(ms = 0) {
    lettered = typing && !over;
    const scene = picnic.advance(ms, lettered);
    view?.show(counting ? withCountdown(scene, countdown) : scene);
    const pointed = meeting ? meeting.bug : pupilOf(playhead.state);
    pupil = pointed && picnic.drawn.find(({ id }) => id === pointed.id);
    return picnic.quietMs();
  }

  function frame(ms: number) {
    const quietMs = show(ms);
    meeting = over ? undefined : meetingAt(playhead.state, unmet);
    if (meeting) playhead.save();
    return quietMs;
  }

  $effect(() => {
    if (playing || over) {
      // Once the round is over, frames run only until the last marks have faded.
      frames = runFrames(frame);
      return () => {
        frames?.stop();
        frames = undefined;
      };
    } else if (counting) {
      cue('tap', COUNT_FROM - countdown);
      const timer = setTimeout(() => countdown--, COUNT_MS);
      return () => clearTimeout(timer);
    } else if (!running) {
      countdown = COUNT_FROM;
      meeting = undefined;
      untrack(() => playhead.save());
    }
  });

  // With no frames running, a change to the round, from another tab say, is drawn as it comes.
  $effect(() => {
    if (!playing && game) show();
  });

  $effect(() => {
    if (round.waiting === 'start') relaxing = prefersRelaxed;
    else if (running && relaxing) untrack(() => playhead.act({ type: 'relax' }));
  });

  onMount(() => round.onInterrupt(() => playhead.save()));

  onMount(() =>
    round.onKey((key) => {
      if (key === ' ' && swatter && (playing || meeting?.twist === 'swatter')) onswat();
      else if (!LETTERS.includes(key)) return false;
      // The key that brings the letters out was not aimed at one.
      else if (lettered) strike(() => picnic.type(key), pupil?.letter === key);
      return true;
    }),
  );

  function onkeydown({ altKey, ctrlKey, metaKey }: KeyboardEvent) {
    // Switching windows, or writing a name on the ticket, is no sign of playing by keyboard.
    if (altKey || ctrlKey || metaKey || over) return;
    typing = true;
    if (!playing) show();
  }

  function endMeeting() {
    if (meeting) round.meet(meeting.twist);
    meeting = undefined;
  }

  /**
   * Makes a move, and shows it without waiting for the next frame. During a meeting, the only move
   * is the one that it teaches, which ends it.
   */
  function strike(move: () => void, atPupil = false) {
    if (atPupil && meeting?.bug && isPest(meeting.bug)) endMeeting();
    if (!playing) return;
    move();
    show();
    frames?.wake();
  }

  const ontap = (place: Point) =>
    strike(() => picnic.tap(place), pupil && bugsUnder([pupil], place).length > 0);

  function onswat() {
    if (meeting?.twist === 'swatter') endMeeting();
    strike(() => picnic.swat());
  }
</script>

<svelte:window {onkeydown} />

{#snippet tools()}
  {#if swatter}<Swatter
      charge={game.charge}
      needed={swatter}
      taught={meeting?.twist === 'swatter' || (lesson === 'swatter' && game.swats === 0 && playing)}
      {onswat}
    />{/if}
{/snippet}

<Stage
  {round}
  status={debut ? t(sentences[debut]) : ''}
  {spoken}
  lesson={lesson && (advice ? t(advice) : '')}
  controls={swatter ? tools : undefined}
  fill
  --start-across={(start.x - WIDTH / 2) / WIDTH}
  --start-down={(start.y - HEIGHT / 2) / WIDTH}
>
  {#snippet figures()}<Figures {game} stars={round.reach?.stars ?? 0} />{/snippet}
  {#snippet backdrop()}
    <div class="table" dir="ltr" aria-hidden="true">
      <Table {setting} {plates}>
        <Canvas units={WIDTH} scene={stillScene({ foods: game.foods })} />
      </Table>
    </div>
    {#if !game.relaxed}<PaceSwitch
        relaxed={relaxing}
        price={round.priceOf({ helped: true })}
        low={isFoodHigh(plates)}
        onchange={(relaxed) => (relaxing = prefersRelaxed = relaxed)}
      />{/if}
  {/snippet}
  <div class="table" dir="ltr" role="img" aria-label={t('bugs.table', { bugs: game.bugs.length })}>
    <Table {setting} {plates}>
      <Canvas bind:this={view} units={WIDTH} {ontap} vital />
      {#if pupil && !over}{#key pupil.id}<Tracker
            bug={pupil}
            spotlit={meeting !== undefined}
          />{/key}{/if}
    </Table>
  </div>
  {#if meeting}<MeetingCard {meeting} onclose={endMeeting} />{/if}
</Stage>

<style>
  .table,
  .table ~ :global(.gate) {
    --table: min(100cqw, 100cqh * 2 / 3);
  }
  .table {
    inline-size: var(--table);
    aspect-ratio: 2 / 3;
  }
  /* Where there is room, Start stands clear of the food. */
  @container (height >= 30rem) {
    .table ~ :global(.gate.button) {
      inline-size: min(168px, 0.36 * var(--table));
      translate: calc(var(--start-across) * var(--table)) calc(var(--start-down) * var(--table));
    }
  }
</style>
