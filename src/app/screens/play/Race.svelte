<!-- A friend's marker and the player's, on a short track. It wakes only when the friend reaches a stop. -->
<script lang="ts">
  import type { Game } from '../../../engine/contract/game.ts';
  import { charactersOf } from '../../../engine/names.ts';
  import { t } from '../../../messages/t.ts';
  import type { RunningRound } from '../../round/running.svelte.ts';
  import { STOPS, type Pace } from './race.ts';

  interface Props {
    game: Game;
    round: RunningRound;
    pace: Pace;
    name: string;
  }
  let { game, round, pace, name }: Props = $props();

  /** The playing time, as of the friend's latest stop. */
  let ms = $state(0);
  const time = $derived(game.clockMs?.(round.state) ?? ms);
  const theirs = $derived(pace.times.filter((at) => at <= time).length);
  const own = $derived(pace.stopOf(round.state));

  $effect(() => {
    if (game.clockMs || !round.running) return;
    let timer: ReturnType<typeof setTimeout>;
    function look() {
      const now = (ms = round.activeMs);
      const next = pace.times.find((at) => at > now);
      if (next !== undefined) timer = setTimeout(look, next - now);
    }
    look();
    return () => clearTimeout(timer);
  });
</script>

<div
  class="track"
  role="progressbar"
  aria-label={t('race.label', { name })}
  aria-valuemax={STOPS}
  aria-valuenow={theirs}
  aria-valuetext={t('race.standing', { name, theirs, own, stops: STOPS })}
  style:--stops={STOPS}
>
  {#each { length: STOPS + 1 }, stop}<i class={{ passed: stop <= own }}></i>{/each}
  <b style:--at={theirs} data-letter={charactersOf(name)[0]}></b>
</div>

<style>
  .track {
    --size: 18px;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    inline-size: min(100%, 22rem);
    block-size: var(--size);
    margin-inline: auto;
    padding-inline: 3px;
    background: linear-gradient(var(--outline) 0 0) center / calc(100% - var(--size)) 2px no-repeat;
    forced-color-adjust: none;
  }
  /* The stops that the player has passed are filled in. */
  i {
    inline-size: 12px;
    block-size: 12px;
    border: 2px solid var(--outline);
    border-radius: var(--radius-full);
    background: var(--paper);
  }
  .passed {
    border-color: var(--accent-ink);
    background: var(--accent-ink);
  }
  b {
    position: absolute;
    inset-inline-start: calc((100% - var(--size)) * var(--at) / var(--stops));
    inline-size: var(--size);
    block-size: var(--size);
    overflow: hidden;
    border-radius: var(--radius-xs);
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--on-gold);
    color: var(--on-gold);
    font: var(--bold) 12px / var(--size) var(--sign);
    transition: inset-inline-start var(--slow) var(--ease);
  }
  b::before {
    content: attr(data-letter);
  }
</style>
