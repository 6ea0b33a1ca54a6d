<script lang="ts">
  import type { Reach } from '../../../engine/reach.ts';
  import { t } from '../../../messages/t.ts';
  import { matchesIn } from '../model/deal.ts';
  import type { State } from '../model/rules.ts';
  import Pile from './Pile.svelte';
  import Slips from './Slips.svelte';

  interface Props {
    game: State;
    reach: Reach | null;
    piles: Element[];
  }
  let { game, reach, piles = $bindable() }: Props = $props();

  const { deal, turns } = $derived(game);
  const all = $derived(matchesIn(deal));
</script>

<div class="solo">
  <div class="found">
    <Pile faces={game.piles[0]} deck={deal.deck} bind:element={piles[0]} />
    <p>
      <b data-stat="score">{game.piles[0].length}</b>
      <small>
        {t(deal.matchSize === 2 ? 'pairs.figure.pairs' : 'pairs.figure.triples', { all })}
      </small>
    </p>
  </div>
  <p class="turns">
    <b data-stat="moves">{turns}</b>
    <small>{t('pairs.figure.turns', { turns })}</small>
  </p>
  {#if reach}<p class="slips"><Slips {game} {reach} /></p>{/if}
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
