<!-- A board's status line. A press that gets the same answer as the last one has it read out again. -->
<script lang="ts">
  import { dialogs } from './dialogs.svelte.ts';

  let { shown, spoken }: { shown: string; spoken: string } = $props();

  /** Long enough for a board that words its answer only after it has drawn the move. */
  const ANSWER_MS = 120;
  let line = $state.raw<HTMLElement>();
  /** A live region is read out only when its text changes, so a blank comes and goes at its end. */
  let padded = $state(false);

  function repeatIfUnchanged(wasForBoard: () => boolean) {
    const before = line?.textContent;
    if (!before?.trim()) return;
    setTimeout(() => {
      if (line?.textContent === before && !dialogs.count && wasForBoard()) padded = !padded;
    }, ANSWER_MS);
  }

  function onclickcapture({ target }: MouseEvent) {
    const pressed = (target as Element).closest('.stage :is(button, [role=gridcell])');
    if (pressed) repeatIfUnchanged(() => true);
  }

  function onkeydowncapture(event: KeyboardEvent) {
    // Whoever uses a key prevents its default. The keys that only move the focus have long names.
    const acts = event.key?.length === 1 || event.key === 'Enter' || event.key === 'Backspace';
    if (acts && !event.repeat) repeatIfUnchanged(() => event.defaultPrevented);
  }
</script>

<svelte:document {onclickcapture} {onkeydowncapture} />

<!-- Keyed, so that a new message replaces the old one and does not count as that one moving. -->
<p role="status" bind:this={line}>
  {#key shown}<span>{shown}</span>{/key}
  <span class="offscreen">{spoken}{padded ? '\u00a0' : ''}</span>
</p>
