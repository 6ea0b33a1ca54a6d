<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import type { Tally } from '../../../storage/results/summaries.ts';
  import { variantLabel } from '../../parts/labels.ts';
  import { versus } from './words.ts';

  let { entry, tallies }: { entry: GameEntry; tallies: Tally[] } = $props();
</script>

<section class="card stack">
  <h2>{t('tallies.title')}</h2>
  {#if tallies.length}
    <table>
      <thead>
        <tr>
          <th>{t('tallies.players')}</th>
          <th>{t('tallies.wins')}</th>
          <th>{t('tallies.ties')}</th>
          <th>{t('tallies.losses')}</th>
        </tr>
      </thead>
      <tbody>
        {#each tallies as { players, variant, won, tied, lost }, index (index)}
          <tr>
            <th scope="row">{versus(players)} <small>{variantLabel(entry, variant)}</small></th>
            {#each [won, tied, lost] as value, column (column)}
              <td>{t('progress.number', { value })}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">{t('tallies.empty')}</p>
  {/if}
</section>

<style>
  table {
    inline-size: 100%;
    border-spacing: 0;
  }
  thead th,
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
  thead th {
    padding-block-end: var(--space-1);
    font-size: min(var(--text-xs), 3.4vw);
  }
  tr > :first-child {
    inline-size: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tr > :not(:first-child) {
    padding-inline-start: var(--space-2);
  }
  tbody tr > * {
    padding-block: var(--space-2);
    border-block-start: 1px solid var(--well);
    font: var(--font-button);
    font-size: min(var(--text-m), 4.2vw);
  }
  small {
    display: block;
  }
  td {
    text-align: center;
  }
</style>
