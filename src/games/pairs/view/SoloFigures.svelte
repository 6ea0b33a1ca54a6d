<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { matchesIn } from '../deal.ts';
  import type { State } from '../rules.ts';
  import Pile from './Pile.svelte';
  import Slips from './Slips.svelte';

  let { game, piles = $bindable() }: { game: State; piles: Element[] } = $props();

  const { deal, turns } = $derived(game);
  const all = $derived(matchesIn(deal));
</script>

<div class="solo">
  <div class="found">
    <Pile faces={game.piles[0]} deck={deal.deck} bind:element={piles[0]} />
    <p>
      <b data-stat="score">{game.piles[0].length}</b>
      <small>
        {t(deal.matchSize === 2 ? 'pairs.figure.pairs' : 'pairsLine.figure.triples', { all })}
      </small>
    </p>
  </div>
  <p class="turns">
    <b data-stat="moves">{turns}</b>
    <small>{t('pairs.figure.turns', { turns })}</small>
  </p>
  {#if deal.marks}<p class="slips"><Slips slips={game.slips[0]} marks={deal.marks} /></p>{/if}
</div>

<style>
  .solo {
    --pile: clamp(36px, 12vmin, 56px);
    --stars: var(--text-xl);
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: end;
    gap: var(--space-2);
    inline-size: 100%;
  }
  .found {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  p {
    display: grid;
  }
  .turns {
    justify-items: center;
  }
  .slips {
    justify-items: end;
    gap: var(--space-1);
    text-align: end;
  }
  b {
    font: var(--font-title);
    font-size: min(var(--text-2xl), 9vw);
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
  @media (--landscape) {
    .solo {
      grid-template-columns: 1fr auto;
    }
    .slips {
      display: flex;
      grid-column: 1 / -1;
      align-items: center;
      gap: var(--space-2);
      text-align: start;
    }
  }
</style>
