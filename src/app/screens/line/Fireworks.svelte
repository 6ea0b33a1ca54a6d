<!-- Bursts once over a terminus, in the five games' colours and gold, and stays in the sky. -->
<script lang="ts">
  import { times } from '../../parts/drawing.ts';
  import { catalogue } from '../../shell/catalogue.ts';

  /** x, y and radius. */
  const BURSTS = [
    [180, 56, 50],
    [66, 62, 40],
    [292, 54, 42],
    [118, 22, 18],
    [244, 98, 17],
    [24, 112, 16],
    [338, 112, 18],
  ] as const;
  const RAYS = 14;

  const colours = catalogue.map(({ colour }) => `color-mix(in srgb, ${colour}, white 45%)`);

  const rays = (from: number, to: number, turn = 0) =>
    times(RAYS, (ray) => {
      const angle = (2 * Math.PI * (ray + turn)) / RAYS;
      const at = (radius: number) => `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
      return `M${at(from)}L${at(to)}`;
    });
</script>

<svg viewBox="0 0 360 136" aria-hidden="true">
  {#each BURSTS as [x, y, radius], index (index)}
    <g transform="translate({x} {y})" stroke-width={1 + radius / 28}>
      <g class="burst" style:animation-delay="{180 * index}ms">
        <path
          d={rays(0.5 * radius, 0.84 * radius) + rays(radius, radius + 0.1)}
          style:stroke={colours[index - 1] ?? 'var(--gold)'}
        />
        <path
          class="sparks"
          d={rays(0.25 * radius, 0.45 * radius, 0.5) + rays(0.7 * radius, 0.71 * radius, 0.5)}
        />
      </g>
    </g>
  {/each}
</svg>

<style>
  svg {
    inline-size: min(100%, 400px);
    overflow: visible;
    stroke-linecap: round;
  }
  .sparks {
    stroke: var(--on-night);
    stroke-width: 1.2;
  }
  .burst {
    animation: burst calc(2 * var(--slow)) var(--ease) backwards;
  }
  @keyframes burst {
    from {
      opacity: 0;
      scale: 0.1;
    }
  }
</style>
