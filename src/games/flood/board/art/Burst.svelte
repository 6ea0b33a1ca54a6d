<!-- The winning move: the six symbols spray out of the board, and more of them for a perfect game. -->
<script lang="ts">
  import { LIGHT, palette } from '../palette.ts';

  let { perfect }: { perfect: boolean } = $props();

  /** Successive turns by this angle spread evenly around a circle. */
  const GOLDEN_ANGLE = 137.5;
</script>

<div aria-hidden="true" data-burst>
  <span style:color={LIGHT}></span>
  {#each { length: perfect ? 30 : 12 }, piece}
    {const { fill, symbol } = palette[piece % palette.length]!}
    <svg viewBox="-6 -6 12 12" style="--turn: {piece * GOLDEN_ANGLE}deg; --rank: {piece % 5}">
      <path d="M0 0{symbol}" {fill} stroke={LIGHT} />
    </svg>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }
  span,
  svg {
    position: absolute;
    inset: 0;
    margin: auto;
    opacity: 0;
  }
  span {
    border: 3cqmin solid;
    border-radius: var(--radius-full);
    animation: ripple calc(1.5 * var(--slow)) ease-out var(--brisk);
  }
  svg {
    inline-size: calc(11cqmin - 1cqmin * var(--rank));
    stroke-width: 1.4;
    stroke-linejoin: round;
    paint-order: stroke;
    animation: spray calc(2 * var(--slow)) var(--ease)
      calc(var(--brisk) + var(--quick) * var(--rank) / 3);
  }
  @keyframes ripple {
    from {
      opacity: 0.7;
      scale: 0;
    }
    to {
      scale: 1.4;
    }
  }
  @keyframes spray {
    from {
      opacity: 1;
      transform: rotate(var(--turn)) translateY(0) scale(0.2);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(calc(6cqmin * var(--rank) - 45cqmin)) scale(1);
    }
  }
</style>
