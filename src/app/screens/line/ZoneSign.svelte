<!-- A zone's number, name and stars. It gains a tick once every station has a star. -->
<script lang="ts">
  import type { LineEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { tick } from '../../../ui/icons.ts';
  import type { Progress } from './progress.ts';
  import StarCount from './StarCount.svelte';

  interface Props {
    line: LineEntry;
    index: number;
    progress: Progress;
  }
  let { line, index, progress }: Props = $props();

  const zone = $derived(index + 1);
  const finished = $derived(progress.next === null);
</script>

<span class="sign" dir="auto">
  {#if finished}<span class="seal"><Icon path={tick} size={18} /></span>{/if}
  <span class="words">
    <small>{t(finished ? 'line.zoneFinished' : 'line.zone', { zone })}</small>
    <b class="name">{t(line.zones[index]!.name)}</b>
  </span>
  <StarCount {progress} />
</span>

<style>
  .sign {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    /* The map does not grow with the text, so its signs grow only a little. */
    font-size: min(var(--text-m), 18px);
    text-align: start;
  }
  .seal {
    display: grid;
    padding: var(--space-1);
    border-radius: var(--radius-full);
    background: var(--gold);
    color: var(--on-gold);
  }
  .words {
    display: grid;
    flex: 1;
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
    font-size: 0.75em;
  }
  .name {
    color: var(--accent-ink);
    font: var(--font-subheading);
    font-size: 1.06em;
  }
</style>
