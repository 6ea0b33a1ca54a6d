<!-- Both sides' names, piles and scores. The side to play stands out by its fill and by a pointer. -->
<script lang="ts">
  import type { Reach } from '../../../engine/reach.ts';
  import type { Seat } from '../../../engine/seats.ts';
  import { badgeFor } from '../model/rivals.ts';
  import { isOver, type State } from '../model/rules.ts';
  import Badge from './Badge.svelte';
  import Pile from './Pile.svelte';
  import Slips from './Slips.svelte';
  import { nameOf } from './words.ts';

  interface Props {
    game: State;
    reach: Reach | null;
    piles: Element[];
  }
  let { game, reach, piles = $bindable() }: Props = $props();

  const seats: Seat[] = [0, 1];

  const deal = $derived(game.deal);
  const rival = $derived(badgeFor(deal.match?.opponent));
</script>

<div>
  {#each seats as seat (seat)}
    <p
      class={['seat', { second: seat === 1, portrait: seat === 1 && rival }]}
      aria-current={seat === game.seat && !isOver(game)}
    >
      {#if seat === 1 && rival}<span class="badge">
          <Badge {rival} />
        </span>{/if}
      <span class="score">
        <bdi>{nameOf(deal, seat)}</bdi>
        <b data-stat="score-{seat + 1}">{game.piles[seat].length}</b>
      </span>
      <Pile faces={game.piles[seat]} deck={deal.deck} bind:element={piles[seat]} />
    </p>
  {/each}
  {#if reach}<p class="slips"><Slips {game} {reach} /></p>{/if}
</div>

<style>
  div {
    --height: clamp(48px, 8vh, 64px);
    --pile: min(var(--height) - 20px, 10vw);
    --badge: min(var(--height), 15vw);
    --stars: var(--text-m);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    inline-size: 100%;
  }
  .seat {
    --fill: var(--accent);
    --text: var(--on-accent);
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-block-size: var(--height);
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
  }
  .second {
    --fill: var(--gold);
    --text: var(--on-gold);
  }
  [aria-current='true'] {
    background: var(--fill);
    color: var(--text);
  }
  [aria-current='true']::after {
    content: '';
    position: absolute;
    inset-block-start: calc(100% - 1px);
    inset-inline-start: calc(50% - 8px);
    inline-size: 16px;
    block-size: 8px;
    background: var(--fill);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .portrait {
    border-start-start-radius: calc(var(--height) / 2);
    border-end-start-radius: calc(var(--height) / 2);
  }
  .badge {
    margin-inline: calc(-1 * var(--space-3)) 2px;
  }
  [aria-current='true'] .badge {
    animation: perk var(--slow) var(--ease);
  }
  .score {
    display: grid;
    flex: 1;
    justify-items: start;
    min-inline-size: 0;
  }
  bdi {
    max-inline-size: 100%;
    overflow: hidden;
    font: var(--bold) min(var(--text-s), 3.7vw) / 1.4 var(--sign);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font: var(--font-heading);
    line-height: 1;
  }
  .slips {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-1);
  }
  @media (--narrow) {
    div {
      --pile: 26px;
      --badge: 42px;
    }
    .seat {
      padding-inline-end: var(--space-2);
    }
  }
  @media (--landscape) {
    div {
      --height: clamp(36px, 11vh, 64px);
      --pile: calc(var(--height) * 0.68);
      grid-template-columns: minmax(0, 1fr);
      gap: clamp(4px, 1.5vh, var(--space-2));
    }
    .score {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: var(--space-1);
      margin-inline-end: var(--space-1);
    }
    [aria-current='true']::after {
      inset-block-start: calc(50% - 8px);
      inset-inline-start: calc(100% - 1px);
      inline-size: 8px;
      block-size: 16px;
      clip-path: polygon(0 0, 100% 50%, 0 100%);
    }
  }
  @media (--wide) {
    bdi {
      font-size: var(--text-l);
    }
  }
  @media (--portrait) and (height < 480px) {
    div {
      --height: 40px;
      --pile: 26px;
      --stars: var(--text-s);
      row-gap: var(--space-1);
    }
    .score {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: var(--space-1);
    }
  }
  @media (forced-colors: active) {
    [aria-current='true'] {
      outline: 3px solid Highlight;
    }
    [aria-current='true']::after {
      background: Highlight;
    }
  }
  @keyframes perk {
    40% {
      rotate: -10deg;
      scale: 1.18;
    }
  }
</style>
