<!--
  Shows a lesson's next tap. It points at the middle of its positioned parent, or at `x` and `y`
  within it, taps three times and comes to rest. It takes no taps itself.
-->
<script lang="ts">
  interface Props {
    /** A hand with a ring at its fingertip, or the ring alone. */
    kind?: 'hand' | 'ring';
    /** CSS lengths from the parent's top left corner. */
    x?: string;
    y?: string;
    /** The ring's width, as a CSS length. */
    size?: string;
    /** The hand comes from above, for a target at the foot of the screen. */
    above?: boolean;
  }
  let { kind = 'hand', x = '50%', y = '50%', size = '44px', above = false }: Props = $props();
</script>

{#key `${x} ${y}`}
  <span
    class={{ above }}
    dir="ltr"
    style:inset-inline-start={x}
    style:inset-block-start={y}
    style:inline-size={size}
    aria-hidden="true"
    data-pointer
  >
    {#if kind === 'hand'}
      <svg viewBox="0 0 32 40">
        <path
          d="M8.5 22V5a3 3 0 0 1 6 0v9.5a2.7 2.7 0 0 1 5.3.8 2.6 2.6 0 0 1 5.1 1.2 2.5 2.5 0 0 1 4.9 1V25c0 4-1.4 6-2.8 9H12C9 30 5 26.5 2.3 22.6c-1.7-2.7 1.6-4.8 3.7-2.8z"
        />
        <path d="M14.5 14.5V20M19.8 15.3V20M24.9 16.5v4" />
        <rect x="10.5" y="33.5" width="18" height="5" rx="1.5" />
      </svg>
    {/if}
  </span>
{/key}

<style>
  span {
    position: absolute;
    z-index: 2;
    aspect-ratio: 1;
    translate: -50% -50%;
    pointer-events: none;
    forced-color-adjust: none;
  }
  .above {
    scale: 1 -1;
  }
  span::before {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--on-night);
    border-radius: var(--radius-full);
    box-shadow:
      0 0 0 2px var(--night),
      inset 0 0 0 1.5px var(--night);
    animation: ring calc(2 * var(--slow)) ease-in-out 3;
  }
  svg {
    position: absolute;
    inset-block-start: 66%;
    inset-inline-start: calc(66% - 12px);
    inline-size: 34px;
    fill: var(--on-night);
    stroke: var(--night);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    rotate: -24deg;
    transform-origin: 12px 2px;
    animation: tap calc(2 * var(--slow)) ease-in-out 3;
  }
  rect {
    fill: var(--gold);
  }
  @keyframes ring {
    50% {
      scale: 1.16;
    }
  }
  @keyframes tap {
    50% {
      translate: 5px 10px;
    }
  }
</style>
