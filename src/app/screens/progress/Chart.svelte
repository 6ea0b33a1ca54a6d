<!-- A small line chart. A screen reader gets its values in words. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';

  interface Props {
    values: number[];
    caption: string;
    /** The ends of its scale, where those are not its lowest and highest value. */
    scale?: [number, number];
    /** How a value is written. */
    number?: (value: number) => string;
  }
  let {
    values,
    caption,
    scale,
    number = (value) => t('progress.number', { value }),
  }: Props = $props();

  /** More points than this are drawn as a bare line, and only this many are read out. */
  const MARKED = 30;

  const [low, high] = $derived(scale ?? [Math.min(...values), Math.max(...values)]);
  const points = $derived(
    values.map((value, index) => {
      const x = (100 * index) / (values.length - 1);
      return `${x} ${high > low ? (100 * (high - value)) / (high - low) : 50}`;
    }),
  );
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
        {#if points.length <= MARKED}
          <path class="stops" d="M{points.join('h0M')}h0" />
          <path class="holes" d="M{points.slice(0, -1).join('h0M')}h0" />
        {/if}
        <path class="last" d="M{points.at(-1)}h0" />
      </svg>
    </div>
    <figcaption>
      {caption}
      <span class="offscreen">
        {t('chart.values', { values: values.slice(-MARKED).map(number).join(', ') })}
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
