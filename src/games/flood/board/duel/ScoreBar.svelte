<!-- The two players' cells, as a bar that each fills from their own end. Past the middle mark is a win. -->
<script lang="ts">
  import { SEATS, type Seat } from '../../../../engine/seats.ts';
  import { t } from '../../../../messages/t.ts';
  import { landOf, type Board } from '../../model/board.ts';
  import { colourOf, majorityOf, scoresOf } from '../../model/duel/rules.ts';
  import { palette } from '../palette.ts';
  import type { Names } from './words.ts';

  interface Props {
    board: Board;
    names: Names;
    toPlay?: Seat;
    /** The second player sits across the table, and reads their side upside down. */
    facing?: boolean;
  }
  let { board, names, toPlay, facing = false }: Props = $props();

  const scores = $derived(scoresOf(board));
  const cells = $derived(landOf(board).length);
</script>

<div class="score" dir="ltr">
  {#each SEATS as seat (seat)}
    <p class={{ second: seat, turned: seat && facing, toPlay: seat === toPlay }}>
      <b data-stat="score-{seat + 1}">{scores[seat]}</b>
      <bdi>{names[seat]}</bdi>
    </p>
  {/each}
  <div class="bar" role="img" aria-label={t('flood.duel.toWin', { cells: majorityOf(board) })}>
    {#each SEATS as seat (seat)}
      {const { fill, ink } = $derived(palette[colourOf(board, seat)]!)}
      <i
        class={{ striped: seat }}
        style="--fill: {fill}; --stripe: {ink}80; inline-size: {(100 * scores[seat]) / cells}%"
      ></i>
    {/each}
  </div>
</div>

<style>
  .score {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3px var(--space-2);
    inline-size: min(100%, 480px);
  }
  p {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: 6px;
    max-inline-size: 100%;
    padding-inline: var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius-s);
    font: var(--bold) var(--text-m) var(--plain);
    font-size: clamp(var(--text-xs), 4vmin, var(--text-m));
    line-height: 1.05;
  }
  .second {
    flex-direction: row-reverse;
    justify-self: end;
  }
  .turned {
    flex-direction: row;
    rotate: 180deg;
  }
  .toPlay {
    border-color: var(--on-gold);
    background: var(--gold);
    color: var(--on-gold);
  }
  b {
    /* As wide in any font, so that nothing moves when Kanit arrives. */
    flex: none;
    inline-size: 1.3em;
    text-align: center;
    font: var(--font-title);
    font-size: clamp(var(--text-l), 3.6vh, var(--text-2xl));
  }
  bdi {
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .bar {
    position: relative;
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    block-size: clamp(10px, 2vh, 18px);
    border-radius: var(--radius-xs);
    background: var(--well);
    forced-color-adjust: none;
  }
  .bar::after {
    content: '';
    position: absolute;
    inset: -3px calc(50% - 1.5px);
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--paper);
  }
  i {
    border-radius: inherit;
    background: var(--fill);
    box-shadow: inset 0 0 0 1.5px var(--ink);
  }
  .striped {
    /* It starts at its right edge, which stays put as it grows. */
    direction: rtl;
    background: repeating-linear-gradient(135deg, var(--stripe) 0 1.5px, transparent 0 6px)
      var(--fill);
  }
</style>
