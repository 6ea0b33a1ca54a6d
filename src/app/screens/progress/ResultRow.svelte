<!-- A result in a list. It leads to its ticket. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { Result } from '../../../storage/records.ts';
  import { resultPath } from '../../shell/routes.ts';
  import ResultStars from './ResultStars.svelte';

  interface Props {
    entry: GameEntry;
    result: Result;
    /** Above the result itself: who played it, or what it is. */
    title?: string;
    /** Below it. */
    details?: string;
    /** A disc at the start of the row. */
    badge?: Snippet;
  }
  let { entry, result, title, details, badge }: Props = $props();
</script>

<a href="#/{resultPath(result)}">
  {@render badge?.()}
  <span class="words">
    {#if title}<bdi class="title">{title}</bdi>{/if}
    <span class={{ title: !title }}>{entry.describe(result)}</span>
    {#if details}<small>{details}</small>{/if}
  </span>
  <ResultStars {entry} {result} />
</a>

<style>
  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-inline-size: 0;
    min-block-size: var(--tap);
    padding-block: var(--space-2);
    border-radius: var(--radius-s);
    color: inherit;
    text-decoration: none;
  }
  a:active {
    background: var(--pressed);
  }
  .words {
    display: grid;
    flex: 1;
    justify-items: start;
    min-inline-size: 0;
    font: var(--font-small);
    overflow-wrap: anywhere;
  }
  .title {
    font: var(--font-button);
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
</style>
