<!-- One round on its board, with pause, speed and a slider. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardModule } from '../../../engine/contract/module.ts';
  import { t } from '../../../messages/t.ts';
  import type { Score } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { pause, play } from '../../../ui/icons.ts';
  import { formatDuration } from '../../parts/format.ts';
  import { isRepeat, stillRound } from '../ticket/still-round.ts';
  import type { partingOf, Tape } from './tape.ts';

  interface Props {
    game: BoardModule;
    score: Score;
    tape: Tape;
    timed: boolean;
    parting: ReturnType<typeof partingOf>;
  }
  let { game, score, tape, timed, parting }: Props = $props();

  const SPEEDS = [1, 2, 4];
  /** Where no clock ran, a long think is cut short, and quick taps are slowed enough to be followed. */
  const GAP_MS = { least: 250, most: 2000 };

  let step = $state(0);
  let playing = $state(true);
  let speed = $state(0);

  const shown = $derived(tape.stateAt(step));
  const round = untrack(() =>
    stillRound(game, {
      id: 'watched',
      state: () => shown,
      repeat: isRepeat(game, score, tape.stateAt(tape.length)),
      watched: true,
    }),
  );
  const isPlaying = $derived(playing && step < tape.length);
  const time = $derived(formatDuration(step < tape.length ? tape.times[step]! : score.activeMs));

  $effect(() => {
    if (!isPlaying) return;
    const real = tape.times[step + 1]! - tape.times[step]!;
    const gap = timed ? real : Math.min(Math.max(real, GAP_MS.least), GAP_MS.most);
    const timer = setTimeout(() => step++, gap / SPEEDS[speed]!);
    return () => clearTimeout(timer);
  });

  function toggle() {
    playing = !isPlaying;
    if (step === tape.length) step = 0;
  }

  function seek(to: number) {
    playing = false;
    step = to;
  }
</script>

<svelte:document onvisibilitychange={() => (playing = false)} />

<div class="room"><game.Board {round} /></div>
<div class="transport">
  {#if parting === 'never'}
    <p class="parting muted">{t('watch.same')}</p>
  {:else if parting}
    {const { move, step: at } = $derived(parting)}
    <button class="parting button quiet" onclick={() => seek(at)}>
      {t('watch.parted', { move })}
    </button>
  {/if}
  <div class="keys" dir="ltr">
    <button
      class="button primary"
      aria-label={t(isPlaying ? 'play.pause' : 'watch.play')}
      onclick={toggle}
    >
      <Icon path={isPlaying ? pause : play} />
    </button>
    <div class="slider">
      <input
        type="range"
        aria-label={t('watch.position')}
        aria-valuetext={time}
        max={tape.length}
        value={step}
        oninput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      {#if parting && parting !== 'never'}<i style:--at={parting.step / tape.length}></i>{/if}
    </div>
    <b>{time}</b>
    <button
      class="button"
      aria-label={t('watch.speed', { times: SPEEDS[speed]! })}
      onclick={() => (speed = (speed + 1) % SPEEDS.length)}
    >
      {SPEEDS[speed]}×
    </button>
  </div>
</div>

<style>
  .room {
    flex: 1;
    padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
    overflow: hidden auto;
  }
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-2);
    inline-size: min(100%, 760px);
    margin-inline: auto;
    padding: 0 var(--gutter)
      max(clamp(2px, 4vh - 14px, var(--space-4)), env(safe-area-inset-bottom));
  }
  .parting {
    flex: 1 1 11rem;
    text-align: center;
  }
  button.parting {
    color: var(--accent-ink);
    text-decoration: underline;
  }
  .keys {
    display: flex;
    flex: 9 1 17rem;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-2);
  }
  .keys button {
    inline-size: 3rem;
    min-block-size: var(--tap);
    padding: 0;
  }
  .slider {
    position: relative;
    display: grid;
    flex: 1 1 4rem;
  }
  input {
    inline-size: 100%;
    block-size: var(--tap);
    accent-color: var(--accent-ink);
  }
  /* Where the two games parted. */
  i {
    position: absolute;
    inset-block-start: 4px;
    inset-inline-start: calc(2px + (100% - 16px) * var(--at));
    border: 6px solid transparent;
    border-block-start: 9px solid var(--bad);
    pointer-events: none;
  }
  b {
    min-inline-size: 2.4em;
    font: var(--font-button);
    text-align: end;
  }
</style>
