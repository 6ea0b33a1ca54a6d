<!-- A setting's ground, with a checked cloth laid under the plates. -->
<script lang="ts">
  import type { Setting } from '../model/deal.ts';
  import { HEIGHT, WIDTH, type Point } from '../model/table.ts';

  let { setting, plates }: { setting: Setting; plates?: readonly Point[] | undefined } = $props();

  /** How far the cloth reaches beyond the middles of the plates, in table units. */
  const HEM = 60;

  /** A cloth that would end near the table's edge hangs over it instead. */
  const side = (gap: number, size: number) => `${gap < 30 ? -12 : (100 * gap) / size}%`;

  const inset = $derived.by(() => {
    if (!plates || setting === 'picnic') return undefined;
    const xs = plates.map(({ x }) => x);
    const ys = plates.map(({ y }) => y);
    return [
      side(Math.min(...ys) - HEM, HEIGHT),
      side(WIDTH - Math.max(...xs) - HEM, WIDTH),
      side(HEIGHT - Math.max(...ys) - HEM, HEIGHT),
      side(Math.min(...xs) - HEM, WIDTH),
    ].join(' ');
  });

  /** Where leaves, tufts and daisies lie: spread evenly, in no rows that the eye could follow. */
  const spots = Array.from({ length: 26 }, (_, at) => ({
    x: (at * 247 + ((at * at) % 7) * 9 + 31) % WIDTH,
    y: at * 23 + 14,
    turn: (at * 83) % 360,
  }));
</script>

<div class={['ground', setting]} aria-hidden="true">
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="xMidYMin slice">
    {#each spots as { x, y, turn }, at (at)}
      {#if setting === 'garden' && at % 3 === 0}
        <path
          class="plant"
          transform="translate({x} {y}) rotate({turn})"
          d="M-18 0Q-4-16 18 0-4 16-18 0zM-25 0H8M-8 0l6-6M-3 0l6 5"
        />
      {:else if setting === 'meadow' && at % 4 === 1}
        <g transform="translate({x} {y}) rotate({turn})">
          <path class="petals" d="M-5 0H5M-2.5-4.3l5 8.6M2.5-4.3l-5 8.6" />
          <circle r="2.2" />
        </g>
      {:else if setting === 'meadow' || setting === 'night'}
        <path class="plant" d="M{x} {y}v-13m-4 13l-4-9m12 9l5-10" />
      {/if}
    {/each}
  </svg>
  <div class="cloth" style:inset></div>
</div>

<style>
  .ground {
    position: absolute;
    inset: 0;
    background: var(--grain, linear-gradient(90deg, #0002 2px, #0000 0, #8a5a2018) -2px / 20.2%)
      var(--ground);
  }
  .cloth {
    position: absolute;
    inset: 47% -10% -10%;
    border-radius: var(--radius-xs);
    background:
      repeating-linear-gradient(var(--check) 0 6cqw, #0000 0 12cqw),
      repeating-linear-gradient(90deg, var(--check) 0 6cqw, #0000 0 12cqw) var(--cloth);
    box-shadow:
      0 0 0 3px #0002,
      0 0 70px 14px var(--lamplight, #0000);
    rotate: -4deg;
  }
  @media (forced-colors: active) {
    .ground {
      display: none;
    }
  }
  .garden {
    --ground: #d3e4d2;
    --check: #e5584f26;
    --plant: #9fc39b;
    --leaf: #b9d6b0;
  }
  :global([data-theme='dark']) .garden {
    --ground: #2b3d37;
    --cloth: #33262a;
    --check: #e5584f1a;
    --plant: #40594c;
    --leaf: #344b40;
  }
  .meadow {
    --ground: #c3e09b;
    --grain: repeating-linear-gradient(100deg, #ffffff14 0 14%, #0000 0 28%);
    --check: #f0b02e38;
    --plant: #93c168;
    --petal: #fffdf7;
  }
  :global([data-theme='dark']) .meadow {
    --ground: #263a22;
    --grain: repeating-linear-gradient(100deg, #ffffff08 0 14%, #0000 0 28%);
    --cloth: #37311f;
    --check: #f0b02e18;
    --plant: #3f5c34;
    --petal: #77866b;
  }
  /* Night is dark in both themes. */
  .night {
    --ground: #141a3a;
    --grain: radial-gradient(90% 60% at 85% 0, #34427e, #0000);
    --cloth: #38356b;
    --check: #b9b3ff1f;
    --plant: #2c3566;
    --lamplight: #ffcf7a38;
  }
  svg {
    inline-size: 100%;
    block-size: 100%;
    fill: #f5c542;
    stroke-linecap: round;
  }
  .plant {
    fill: var(--leaf, none);
    stroke: var(--plant);
    stroke-width: 2.2;
  }
  .petals {
    stroke: var(--petal);
    stroke-width: 4;
  }
</style>
