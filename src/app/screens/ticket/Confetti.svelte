<!-- Falls once beside the board, in the five games' colours, and stays where it lands. -->
<script lang="ts">
  import { seeded } from '../../../engine/random.ts';
  import { catalogue } from '../../shell/catalogue.ts';

  /** `below` is the height of the ticket, which the pieces stay above. */
  let { falling, below }: { falling: boolean; below: number } = $props();

  const SHAPES = ['M2 0h8v4H2z', 'M6 1l5 9H1z', 'M6 2a4 4 0 1 0 .01 0', 'M6 0l4 6-4 6-4-6z'];
  const PIECES = 30;
  const colours = [...catalogue.map(({ colour }) => colour), 'var(--gold)', 'var(--gold)'];
  const random = seeded(1);
  const pieces = Array.from({ length: PIECES }, (_, index) => ({
    shape: SHAPES[index % SHAPES.length],
    colour: colours[index % colours.length],
    across: index % 2 ? random(1, 10) : random(87, 96),
    down: (index * 94) / PIECES,
    turn: random(-70, 70),
    delay: random(0, 350),
  }));
</script>

<div class={{ falling }} style:--below="{below}px" aria-hidden="true">
  {#each pieces as { shape, colour, across, down, turn, delay }, index (index)}
    <svg
      viewBox="0 0 12 12"
      style:inset-inline-start="{across}%"
      style:inset-block-start="{down}%"
      style:rotate="{turn}deg"
      style:animation-delay="{delay}ms"
      style:fill="color-mix(in srgb, {colour}, white calc(var(--lift) / 2))"
    >
      <path d={shape} />
    </svg>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 60px) 0 calc(var(--below) + var(--space-4));
    pointer-events: none;
    container-type: size;
  }
  /* With no room to spread, it would be a heap. */
  @container (height < 70px) {
    svg {
      display: none;
    }
  }
  svg {
    position: absolute;
    inline-size: clamp(10px, 3.2%, 18px);
  }
  .falling svg {
    animation: fall calc(2 * var(--slow)) var(--ease) backwards;
  }
  @media (--landscape) {
    div {
      inset-block-end: 0;
      inset-inline-end: 53%;
    }
  }
  @keyframes fall {
    from {
      translate: 0 -40vh;
      rotate: 300deg;
      opacity: 0;
    }
  }
</style>
