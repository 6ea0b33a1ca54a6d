<!-- What stands above the table: the time, the score with its multiplier, and the food left. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import { SECOND } from '../../model/deal.ts';
  import { foodLeft, HITS_PER_STEP, multiplier, seconds, type State } from '../../model/state.ts';
  import Meter from './Meter.svelte';
  import Plates from './Plates.svelte';
  import Ring from './Ring.svelte';
  import Target from './Target.svelte';

  let { game, stars }: { game: State; stars: number } = $props();

  const { waves, seconds: length, topMultiplier } = $derived(game.deal);
  const time = $derived(seconds(game));
  const times = $derived(multiplier(game));
  const share = $derived.by(() => {
    if (length !== null) return time / length;
    const wave = waves.type === 'swarm' ? (waves.rush + waves.lull) / SECOND : 1;
    return 1 - (time % wave) / wave;
  });
</script>

<div class="all">
  <Ring seconds={time} {share} />
  <div class="score">
    <p>
      <span class={topMultiplier > 1 ? 'offscreen' : 'label'}>{t('bugs.figure.score')}</span>
      <b dir="ltr" data-stat="score">{game.score}</b>
    </p>
    {#if topMultiplier > 1}
      <p class={['run', { raised: times > 1 }]} dir="ltr">
        <span class="offscreen">{t('bugs.figure.multiplier')}</span>
        <strong data-stat="multiplier">{times}</strong>
        <Meter
          filled={times === topMultiplier ? HITS_PER_STEP : game.streak % HITS_PER_STEP}
          of={HITS_PER_STEP}
        />
      </p>
    {/if}
  </div>
  <div class="food">
    <Plates foods={game.foods} left={foodLeft(game)} />
    <Target variant={game.deal.level} {stars} />
  </div>
</div>

<style>
  .all {
    --ring: clamp(44px, min(7vh, 15vw), 64px);
    --plate: clamp(26px, 8.8vw, 38px);
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) clamp(var(--space-2), 2.6vw, var(--space-3));
    min-inline-size: 0;
    max-inline-size: 520px;
  }
  .food {
    inline-size: calc(5 * var(--plate));
  }
  .score {
    position: relative;
    flex: 1 1 60px;
  }
  b {
    display: block;
    inline-size: fit-content;
    font: var(--font-title);
    font-size: calc(var(--ring) * 0.54);
    line-height: 1.05;
  }
  .label {
    display: block;
    margin: 0;
    color: var(--muted);
    font: var(--font-caption);
  }
  .run {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-inline-size: 116px;
    color: var(--muted);
  }
  strong {
    min-inline-size: 1.3em;
    font: var(--font-button);
    font-size: calc(var(--ring) * 0.33);
  }
  strong::before {
    content: '×';
  }
  .raised {
    color: var(--accent-ink);
  }
  @media (--portrait) and (aspect-ratio >= 4/5) {
    .all {
      --plate: 7.8vw;
      padding-block-start: var(--space-1);
      row-gap: var(--space-2);
    }
  }
  @media (--landscape) {
    .all {
      --ring: clamp(44px, 14vh, 76px);
      --plate: clamp(28px, min(8.6vw, 12vh), 60px);
      max-inline-size: calc(5 * var(--plate));
      row-gap: clamp(var(--space-1), 2.4vh, var(--space-4));
    }
    .score {
      flex-basis: 40%;
    }
  }
</style>
