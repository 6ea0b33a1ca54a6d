<!-- The swatter's button, which a run of hits fills up. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { everyPress } from '../../../ui/input/presses.ts';
  import Pointer from '../../../ui/Pointer.svelte';
  import Tool from '../../../ui/Tool.svelte';
  import Meter from './figures/Meter.svelte';

  interface Props {
    charge: number;
    /** The charge that earns it. */
    needed: number;
    /** A lesson points at it once it is earned. */
    taught: boolean;
    onswat: () => void;
  }
  let { charge, needed, taught, onswat }: Props = $props();

  const ICON = 'M11 7l4-4q1-1 2 0l4 4q1 1 0 2l-4 4q-2 2-5 0zM13 5l6 6M18 4l-6 7M12 12l-9 9';
  const ready = $derived(charge === needed);
</script>

<!-- It strikes as a finger lands, as the table does: a tap makes no click while another finger slides. -->
<div {@attach everyPress(() => ready && onswat())}>
  <Tool
    label={t('bugs.swatter')}
    icon={ICON}
    cost={t('bugs.swatter.toGo', { hits: needed - charge })}
    available={ready}
    suggested={ready}
    onclick={onswat}
  />
  {#if !ready}<p><Meter filled={charge} of={needed} /></p>{/if}
  {#if taught && ready}<Pointer x="78%" y="45%" above />{/if}
</div>

<style>
  div {
    position: relative;
    display: grid;
    margin-block-start: var(--space-1);
    touch-action: none;
  }
  div > :global(button) {
    padding-block-end: var(--space-3);
  }
  p {
    position: absolute;
    inset-block-end: var(--space-1);
    inset-inline: var(--space-3);
    pointer-events: none;
  }
</style>
