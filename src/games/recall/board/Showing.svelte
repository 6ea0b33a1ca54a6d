<!-- Times one showing, beat by beat: the bar that runs down, and the button that ends it early. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../../messages/t.ts';
  import { countdown } from '../../../ui/countdown.ts';
  import { prefersStill } from '../../../ui/motion.ts';
  import type { Beat } from '../model/showing.ts';

  interface Props {
    beats: readonly Beat[];
    /** Which beat it is at. */
    at: number;
    /** Whether the number is in sight. The time runs only then. */
    running: boolean;
    onbeat: () => void;
    onend: () => void;
    onready: () => void;
  }
  let { beats, at, running, onbeat, onend, onready }: Props = $props();

  const msFrom = (first: number) => beats.slice(first).reduce((sum, { ms }) => sum + ms, 0);
  const duration = untrack(() => msFrom(0));
  const timer = $derived(
    countdown(beats[at]!.ms, () => (at + 1 < beats.length ? onbeat() : onend())),
  );
  let bar: HTMLElement;
  let drain: Animation | undefined;

  $effect(() => {
    if (!running) return;
    // The bar only follows the timer. With reduced motion it drops twice a second instead of
    // sliding.
    const easing = prefersStill() ? `steps(${Math.ceil(duration / 500)})` : 'linear';
    drain ??= bar.animate({ scale: ['1 1', '0 1'] }, { duration, easing, fill: 'forwards' });
    drain.currentTime = duration - msFrom(at + 1) - timer.leftMs;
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

<div class="track" dir="ltr" aria-hidden="true"><div bind:this={bar}></div></div>
<button class="button" onclick={onready}>{t('recall.key.ready')}</button>

<style>
  .track {
    flex: 1;
    block-size: var(--space-2);
    margin-inline: var(--space-1);
    overflow: hidden;
    border-radius: var(--radius-full);
    outline: 1px solid transparent;
    background: var(--night-well);
  }
  .track > div {
    block-size: 100%;
    background: var(--gold);
    transform-origin: left;
  }
  button {
    inline-size: 32%;
    min-inline-size: fit-content;
    min-block-size: var(--tap);
    outline-color: var(--on-night);
    background: var(--on-night);
    color: var(--night);
  }
  @container (height < 130px) {
    .track {
      position: absolute;
      inset: auto var(--space-4) 0;
      block-size: var(--space-1);
    }
    button {
      flex: 1;
      min-inline-size: 0;
      padding: 0;
    }
  }
  @media (forced-colors: active) {
    .track > div {
      background: Highlight;
    }
  }
</style>
