<!-- A game as a strip of its moves' colours, under a slider. A cross marks each costly move. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import { close } from '../../../../ui/icons.ts';
  import { palette } from '../../board/palette.ts';
  import type { Better } from '../../solver/advice.ts';

  interface Props {
    colours: number[];
    better: Better[];
    /** How many of the moves have been played. */
    step: number;
    onseek: (step: number) => void;
  }
  let { colours, better, step, onseek }: Props = $props();
</script>

<div dir="ltr">
  {#each colours as colour, move (move)}
    <span class={{ now: move === step }} style:background={palette[colour]!.fill}>
      {#if typeof better[move] === 'number'}<b><Icon path={close} size={16} /></b>{/if}
    </span>
  {/each}
  <!-- The last board has no move from it, and shows as the finish. -->
  <span class={{ now: step === colours.length }}></span>
  <input
    type="range"
    aria-label={t('flood.review.timeline')}
    max={colours.length}
    value={step}
    oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    gap: 2px;
    block-size: var(--tap);
    padding-block: 18px 12px;
    forced-color-adjust: none;
  }
  div:has(:focus-visible) {
    outline: 3px solid var(--ink);
  }
  span {
    position: relative;
    flex: 1;
    border-radius: var(--radius-full);
    background: var(--edge);
  }
  .now {
    z-index: 1;
    box-shadow:
      0 0 0 1.5px var(--paper),
      0 0 0 4px var(--ink);
  }
  b {
    position: absolute;
    inset: -19px calc(50% - 8px) auto;
    display: flex;
    color: var(--bad);
  }
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
