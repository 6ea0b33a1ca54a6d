<!-- Both names and scores. The side whose turn it is stands out by its fill and by a pointer. -->
<script lang="ts">
  import type { Seat } from './rules.ts';

  interface Props {
    players: readonly string[];
    scores: readonly number[];
    playing: Seat | null;
  }
  let { players, scores, playing }: Props = $props();
</script>

{#each players as name, seat (seat)}
  <p class={{ second: seat === 1 }} aria-current={seat === playing}>
    <bdi>{name}</bdi>
    <b data-stat="score-{seat + 1}">{scores[seat]}</b>
  </p>
{/each}

<style>
  p {
    --fill: var(--accent);
    --text: var(--on-accent);
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
    max-width: 260px;
    min-height: 48px;
    margin-bottom: 6px;
    padding-inline: 10px;
    border: 2px solid var(--fill);
    border-radius: var(--radius);
    transition: background 0.2s;
  }
  .second {
    --fill: #f2a93b;
    --text: #1b1d24;
  }
  [aria-current='true'] {
    background: var(--fill);
    color: var(--text);
  }
  [aria-current='true']::after {
    content: '';
    position: absolute;
    top: 100%;
    left: calc(50% - 10px);
    width: 20px;
    height: 10px;
    background: var(--fill);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  bdi {
    overflow: hidden;
    font: 600 1.0625rem/1.6 var(--sign);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    flex: none;
    font: 700 min(1.5rem, 9vw) / 1.1 var(--mono);
  }
  @media (forced-colors: active) {
    [aria-current='true'] {
      outline: 3px solid Highlight;
    }
    [aria-current='true']::after {
      background: Highlight;
    }
  }
</style>
