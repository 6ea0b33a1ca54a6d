<!-- A small line chart. Its caption says in words what the line shows. -->
<script lang="ts">
  import { count } from '../../engine/words.ts';

  let { label, values }: { label: string; values: number[] } = $props();

  const low = $derived(Math.min(...values));
  const high = $derived(Math.max(...values));
  const points = $derived(
    values.map((value, index) => {
      const x = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
      return `${x} ${high > low ? (100 * (high - value)) / (high - low) : 50}`;
    }),
  );
</script>

<figure>
  <div aria-hidden="true">
    <p><span>{high}</span><span>{high > low ? low : ''}</span></p>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d="M{points.join('L')}" stroke-width="2" />
      <path d="M{points.join('h0M')}h0" stroke-width="7" />
    </svg>
  </div>
  <figcaption class="muted">
    {label}, last {count(values.length, 'game')}{values.length > 1
      ? `: from ${values[0]} to ${values.at(-1)}, lowest ${low}, highest ${high}`
      : `: ${low}`}.
    <span class="offscreen">In order: {values.join(', ')}.</span>
  </figcaption>
</figure>

<style>
  figure {
    position: relative;
  }
  div {
    display: flex;
    gap: 10px;
    margin-bottom: 4px;
    padding: 6px 12px 6px 8px;
    border-radius: 10px;
    background: var(--paper);
  }
  p {
    display: grid;
    align-content: space-around;
    gap: 26px;
    color: var(--muted);
    font: 0.6875rem var(--mono);
  }
  svg {
    flex: 1;
    align-self: center;
    min-width: 0;
    height: 44px;
    margin-block: 6px;
    overflow: visible;
  }
  path {
    fill: none;
    stroke: var(--accent-ink);
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
</style>
