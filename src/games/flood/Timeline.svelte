<!-- A game as a strip of its moves' colours, under a slider. A cross marks each costly move. -->
<script lang="ts">
  import type { Better } from './advice.ts';
  import { colourAt, type Board } from './board.ts';
  import { palette } from './palette.ts';

  interface Props {
    boards: Board[];
    better: Better[];
    /** How many of the moves have been played. */
    step: number;
    onseek: (step: number) => void;
  }
  let { boards, better, step, onseek }: Props = $props();
</script>

<div>
  <!-- The last board has no move from it, and shows as the finish. -->
  {#each boards.keys() as move (move)}
    {const next = $derived(boards[move + 1])}
    <span
      class={{ now: move === step, costly: typeof better[move] === 'number' }}
      style={next && `background: ${palette[colourAt(next, 0)]!.fill}`}
    ></span>
  {/each}
  <input
    type="range"
    aria-label="Moves played"
    max={boards.length - 1}
    value={step}
    oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    gap: 1px;
    height: 44px;
    padding-block: 18px 10px;
    forced-color-adjust: none;
  }
  div:has(:focus-visible) {
    outline: 3px solid var(--ink);
  }
  span {
    position: relative;
    flex: 1;
    border-radius: 3px;
    background: var(--edge);
  }
  .now {
    box-shadow:
      0 3px var(--paper),
      0 8px var(--ink);
  }
  .costly::before {
    position: absolute;
    inset: -19px -8px auto;
    color: var(--bad);
    font: 700 18px/1 var(--mono);
    text-align: center;
    content: '×';
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
