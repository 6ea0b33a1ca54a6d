<!-- Under the top bar: what the round's origin has to say. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import { kindOf } from '../../round/origins/index.ts';
  import type { Named } from '../../round/origins/kind.ts';

  interface Props {
    entry: GameEntry;
    record: Named;
  }
  let { entry, record }: Props = $props();

  const { origin } = $derived(record);
  const kind = $derived(kindOf(origin));
  const banner = $derived(kind.banner?.(record, entry));
  const figures = $derived(kind.figures?.(origin) ?? []);
  const distance = $derived(kind.distance?.(origin));
</script>

{#if banner || figures.length}
  <p class="parts">
    {#if banner}<span>{t(banner)}</span>{/if}
    {#each figures as { stat, label, value } (stat)}
      <span>{t(label)} <b data-stat={stat}>{value}</b></span>
    {/each}
  </p>
{/if}
{#if distance !== undefined}
  <progress value={distance} aria-label={t('trip.progress')}></progress>
{/if}

<style>
  p {
    padding: 3px var(--space-3);
    background: var(--accent-wash);
    font: var(--font-caption);
    text-align: center;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--space-4);
  }
  progress {
    flex: none;
    inline-size: 100%;
    block-size: 4px;
    border: 0;
    background: var(--edge);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent-ink);
  }
  progress::-moz-progress-bar {
    background: var(--accent-ink);
  }
</style>
