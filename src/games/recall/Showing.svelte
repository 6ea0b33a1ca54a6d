<!-- Times one showing: the bar that runs down, and the button that ends it early. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { countdown } from '../../ui/countdown.ts';
  import { prefersStill } from '../../ui/motion.ts';

  interface Props {
    totalMs: number;
    /** Whether the number is in sight. The time runs only then. */
    running: boolean;
    onend: () => void;
  }
  let { totalMs, running, onend }: Props = $props();

  const duration = untrack(() => totalMs);
  const timer = countdown(duration, () => onend());
  let bar: HTMLElement;
  let drain: Animation | undefined;

  $effect(() => {
    if (!running) return;
    // The bar only follows the timer. With reduced motion it drops twice a second instead of sliding.
    const easing = prefersStill() ? `steps(${Math.ceil(duration / 500)})` : 'linear';
    drain ??= bar.animate({ scale: ['1 1', '0 1'] }, { duration, easing, fill: 'forwards' });
    drain.currentTime = duration - timer.leftMs;
    drain.play();
    const hold = timer.run();
    return () => {
      hold();
      drain?.pause();
    };
  });

  // The document holds on to a paused animation, and through it to the bar.
  onDestroy(() => drain?.cancel());
</script>

<div class="track" aria-hidden="true"><div bind:this={bar}></div></div>
<button class="button primary" onclick={() => running && onend()}>Ready</button>

<style>
  .track {
    flex: 1;
    height: 12px;
    overflow: hidden;
    border-radius: 6px;
    outline: 1px solid transparent;
    background: var(--edge);
  }
  .track > div {
    height: 100%;
    background: var(--accent-ink);
    transform-origin: left;
  }
  button {
    width: calc((100% - 12px) / 3);
    min-width: fit-content;
    min-height: 44px;
  }
  @media (forced-colors: active) {
    .track > div {
      background: Highlight;
    }
  }
</style>
