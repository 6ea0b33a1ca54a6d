<!-- A small line chart of a group's latest results. Its caption says in words what the line shows. -->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import type { Trend } from './statistics.ts';

  let { entry, trend }: { entry: GameEntry; trend: Trend } = $props();

  const { values } = $derived(trend);
  const label = $derived(t(trend.of === 'stars' ? 'pages.progress.stars' : entry.trend.label));
  const low = $derived(trend.of === 'stars' ? 0 : Math.min(...values));
  const high = $derived(trend.of === 'stars' ? 3 : Math.max(...values));
  const points = $derived(
    values.map((value, index) => {
      const x = (100 * index) / (values.length - 1);
      return `${x} ${high > low ? (100 * (high - value)) / (high - low) : 50}`;
    }),
  );
  const number = (value: number) => t('pages.progress.number', { value });
</script>

<!-- One point makes no trend. -->
{#if values.length > 1}
  <figure>
    <div aria-hidden="true" dir="ltr">
      <p>
        <span>{number(high)}</span>{#if high > low}<span>{number(low)}</span>{/if}
      </p>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="rules" d={high > low ? 'M0 0H100M0 100H100' : ''} />
        <path class="line" d="M{points.join('L')}" />
        <path class="stops" d="M{points.join('h0M')}h0" />
        <path class="holes" d="M{points.slice(0, -1).join('h0M')}h0" />
        <path class="last" d="M{points.at(-1)}h0" />
      </svg>
    </div>
    <figcaption>
      {t('pages.chart.caption', { label, games: values.length })}
      <span class="offscreen">
        {t('pages.chart.values', { values: values.map(number).join(', ') })}
      </span>
    </figcaption>
  </figure>
{/if}

<style>
  figure {
    position: relative;
    color: var(--muted);
    font: var(--font-caption);
  }
  div {
    display: flex;
    gap: var(--space-3);
    margin-block-end: var(--space-1);
    padding-inline-end: var(--space-2);
  }
  p {
    display: grid;
    align-content: center;
    gap: 28px;
    text-align: end;
  }
  svg {
    flex: 1;
    align-self: center;
    min-inline-size: 0;
    block-size: 44px;
    margin-block: var(--space-2);
    overflow: visible;
    forced-color-adjust: none;
  }
  path {
    fill: none;
    stroke: var(--accent-ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .rules {
    stroke: var(--edge);
    stroke-dasharray: 2 5;
  }
  .line {
    stroke-width: 2.5;
  }
  .stops {
    stroke-width: 8;
  }
  .holes {
    stroke: var(--card);
    stroke-width: 4;
  }
  .last {
    stroke-width: 12;
  }
</style>
