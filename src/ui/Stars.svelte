<!-- A row of stars. An earned one is gold with a dark rim, and a missing one is a smaller hollow. -->
<script lang="ts">
  import { star } from './icons.ts';

  interface Props {
    count: number;
    /** How many there are to earn. */
    of?: number;
    /** One star's width: pixels, or any CSS length. */
    size?: number | string;
    /** The accessible name. Without one the stars are decoration. */
    label?: string;
    /** The earned stars pop in, one after another. */
    pop?: boolean;
    /** The middle star of three stands larger and higher, as on a ticket. */
    arch?: boolean;
  }
  let { count, of = 3, size = '1em', label, pop = false, arch = false }: Props = $props();

  const FACETS = 'M12 12.6V2.4l3 6.2zl9.7-3.1-4.9 4.8zl6 8.4-6-3.2zL6 21l1.2-6.7zL2.3 9.5 9 8.6z';
</script>

<span
  class={{ pop, arch }}
  style:font-size={typeof size === 'number' ? `${size}px` : size}
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  {#each { length: of }, index}
    <svg viewBox="0 0 24 24">
      <path class="hollow" d={star} />
      {#if index < count}
        <g style:--order={index}>
          <path class="earned" d={star} />
          <path class="facets" d={FACETS} />
        </g>
      {/if}
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: end;
    vertical-align: middle;
  }
  svg {
    inline-size: 1em;
    block-size: 1em;
    overflow: visible;
    stroke-linejoin: round;
    stroke-width: 1.6;
    forced-color-adjust: none;
  }
  .hollow,
  g {
    transform-origin: 12px 12.6px;
  }
  .hollow {
    fill: var(--hollow, var(--edge));
    stroke: var(--hollow, var(--edge));
    scale: 0.8;
  }
  .earned {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .facets {
    fill: var(--gold-edge);
    opacity: 0.2;
  }
  .arch {
    gap: 0.08em;
  }
  .arch svg:first-child {
    rotate: -12deg;
  }
  .arch svg:nth-child(2) {
    margin-block-end: 0.08em;
    font-size: 1.3em;
  }
  .arch svg:last-child {
    rotate: 12deg;
  }
  .pop g {
    animation: pop var(--slow) var(--spring) calc((var(--order) + 1) * var(--brisk)) backwards;
  }
  @keyframes pop {
    from {
      rotate: -50deg;
      scale: 0;
    }
  }
</style>
