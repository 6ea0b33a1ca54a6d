<script lang="ts">
  import type { Tally } from '../../storage/results/summaries.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { variantLabel } from '../format.ts';

  let { entry, tallies }: { entry: GameEntry; tallies: Tally[] } = $props();
</script>

<section class="card">
  <h2>Head to head</h2>
  {#if tallies.length}
    <table>
      <thead>
        <tr><th>Players</th><th>Wins</th><th>Ties</th><th>Losses</th></tr>
      </thead>
      <tbody>
        {#each tallies as { players, variant, won, tied, lost }, index (index)}
          <tr>
            <th scope="row">
              <bdi>{players[0]}</bdi> <span>against</span> <bdi>{players[1] ?? 'Computer'}</bdi>
              <small class="muted">{variantLabel(entry, variant)}</small>
            </th>
            <td>{won}</td><td>{tied}</td><td>{lost}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">Wins, ties and losses against a friend or the computer will be kept here.</p>
  {/if}
</section>

<style>
  table {
    width: 100%;
    border-spacing: 0;
  }
  thead th {
    padding: 4px 0 4px 8px;
    color: var(--muted);
    font-size: min(0.75rem, 5vw);
  }
  tr > th:first-child {
    width: 100%;
    padding-left: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody tr > * {
    padding-block: 8px;
    border-top: 1px solid var(--edge);
  }
  span,
  small {
    font-weight: 400;
  }
  small {
    display: block;
  }
  td {
    padding-left: 8px;
    font-family: var(--mono);
    font-weight: 700;
    text-align: center;
  }
</style>
