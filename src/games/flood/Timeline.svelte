<!-- A game's moves as a strip of colours, with a slider over it. A cross marks each costly move. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { close } from '../../ui/icons.ts';
  import { palette } from './palette.ts';

  interface Props {
    moves: number[];
    costly: (move: number) => boolean;
    /** How many of the moves have been played. */
    step: number;
    onseek: (step: number) => void;
  }
  let { moves, costly, step, onseek }: Props = $props();
</script>

<div class="timeline">
  {#each moves as colour, move (move)}
    <span class={{ now: move === step }} style:background={palette[colour]!.fill}>
      {#if costly(move)}<i><Icon path={close} size={16} /></i>{/if}
    </span>
  {/each}
  <span class={['end', { now: step === moves.length }]}></span>
  <input
    type="range"
    aria-label="Moves played"
    max={moves.length}
    value={step}
    oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .timeline {
    position: relative;
    display: flex;
    align-items: end;
    gap: 1px;
    height: 44px;
    padding-bottom: 10px;
    border-radius: 6px;
    forced-color-adjust: none;
  }
  .timeline:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  span {
    position: relative;
    flex: 1;
    height: 16px;
    border-radius: 3px;
  }
  .end {
    background: repeating-conic-gradient(var(--ink) 0 25%, var(--paper) 0 50%) 0 0 / 8px 8px;
  }
  .now::after {
    position: absolute;
    top: calc(100% - 4px);
    left: calc(50% - 6px);
    border: 6px solid transparent;
    border-bottom: 8px solid var(--ink);
    content: '';
  }
  i {
    position: absolute;
    bottom: 100%;
    left: calc(50% - 8px);
    display: flex;
    color: var(--bad);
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
