<!-- Teaches a game's basic rule by doing, on three tiles beside the board. The round is not touched. -->
<script lang="ts">
  import type { Primer } from '../engine/contract/module.ts';
  import { t } from '../messages/t.ts';
  import { cue } from '../platform/feedback.ts';
  import { focusScreen } from './focus.ts';
  import Pointer from './Pointer.svelte';

  let { steps, ondone }: { steps: Primer; ondone: () => void } = $props();

  /** How long the outcome stays, before the deal's own advice takes its place. */
  const OUTCOME_MS = 1200;

  const id = $props.id();
  let at = $state(0);
  const { says, tiles, tap } = $derived(steps[at]!);

  function advance() {
    cue('good', at++);
    // The button is removed at the last step, so move the focus.
    if (tap === undefined) focusScreen();
  }

  $effect(() => {
    if (tap !== undefined) return;
    const timer = setTimeout(ondone, OUTCOME_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="primer">
  <p {id} aria-live="polite">{t(says)}</p>
  <div class="tiles" dir="ltr">
    {#each tiles as { fill, ink, text, shapes = [] }, index (index)}
      <svg viewBox="0 0 24 24" style:background={fill} aria-hidden="true">
        {#each shapes as { d, fill = 'none', stroke, width }, layer (layer)}
          <path {d} {fill} {stroke} stroke-width={width} />
        {/each}
        {#if text}<text x="12" y="16.5" fill={ink}>{text}</text>{/if}
      </svg>
    {/each}
    {#if tap !== undefined}
      <button aria-label={t('primer.try')} aria-describedby={id} style:--at={tap} onclick={advance}
      ></button>
      <Pointer x="{((tap + 0.5) / tiles.length) * 100}%" size="var(--tap)" />
    {/if}
  </div>
</div>

<style>
  .primer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-2);
    padding: 3px var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1.5px var(--accent-ink);
    font-weight: var(--bold);
  }
  p {
    flex: 1 1 5em;
    max-inline-size: 16em;
  }
  .tiles {
    position: relative;
    display: flex;
    gap: 2px;
    forced-color-adjust: none;
  }
  svg,
  button {
    inline-size: var(--tap);
    block-size: var(--tap);
    border-radius: var(--radius-s);
  }
  svg {
    box-shadow: inset 0 0 0 1px var(--edge);
    stroke-linecap: round;
    stroke-linejoin: round;
    transition: background var(--brisk);
  }
  text {
    font: var(--bold) 13px var(--sign);
    text-anchor: middle;
  }
  button {
    position: absolute;
    inset-inline-start: calc(var(--at) * (var(--tap) + 2px));
  }
  /* In a split screen the board needs every pixel. */
  @media (--tiny) {
    .primer {
      padding: 2px var(--space-1);
    }
  }
</style>
