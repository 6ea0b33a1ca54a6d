<!-- A mode's best result, and beside it the best with help, since the two do not compare. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { resultPath } from '../../shell/routes.ts';
  import ResultStars from './ResultStars.svelte';

  interface Props {
    entry: GameEntry;
    unassisted: Result | null;
    assisted: Result | null;
  }
  let { entry, unassisted, assisted }: Props = $props();
</script>

{#snippet best(label: string, result: Result)}
  <a href="#/{resultPath(result)}">
    <small>{label}</small>
    <b>{entry.describe(result)}</b>
    <ResultStars {entry} {result} />
  </a>
{/snippet}

<div>
  {#if unassisted}{@render best(t('scores.best'), unassisted)}{/if}
  {#if assisted}{@render best(t('scores.bestAssisted'), assisted)}{/if}
</div>

<style>
  div {
    --hollow: var(--night-well);
    display: flex;
    flex-wrap: wrap;
    padding-block: var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--night);
    color: var(--on-night);
  }
  a {
    display: flex;
    flex: 1 1 8rem;
    flex-direction: column;
    gap: var(--space-1);
    min-inline-size: 0;
    padding-inline: var(--space-4);
    color: inherit;
    text-decoration: none;
    outline-color: currentColor;
    outline-offset: -3px;
  }
  a + a {
    border-inline-start: 2px dashed var(--night-well);
  }
  small {
    color: var(--on-night-muted);
    font: var(--font-caption);
  }
  b {
    flex: 1;
    font: var(--font-subheading);
  }
</style>
