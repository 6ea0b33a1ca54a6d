<!-- The face of the departure board: the number, or the answer, in the largest type that fits. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { answerOf, mistakes, type State } from '../model/rules.ts';
  import { answerGroupsOf, groupsOf, type Beat } from '../model/showing.ts';
  import Comparison from './Comparison.svelte';
  import { fontSizeFor } from './fit.ts';
  import Flaps from './Flaps.svelte';
  import { spelt, spokenComparison, spokenNumber } from './words.ts';

  interface Props {
    game: State;
    /** The part of the number that is in sight, if any. The rest is left out of the page. */
    beat: Beat | null;
    moving: boolean;
  }
  let { game, beat, moving }: Props = $props();

  const { phase, typed } = $derived(game);
  const asking = $derived(phase === 'due' || phase === 'showing');
  const groups = $derived(asking ? groupsOf(game) : answerGroupsOf(game));
  let face: HTMLElement;

  const shown = $derived.by(() => {
    if (!beat) return '';
    // A path is read from the keypad, and the board only counts its steps.
    if (game.deal.display === 'keys') return '•'.repeat(beat.to);
    return game.number.slice(beat.from, beat.to).padStart(beat.to);
  });

  // Past about a hundred digits on a small screen, the flaps scroll.
  $effect(() => {
    if (typed) face.querySelector('.cursor')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<div class="display">
  <div bind:this={face} style:font-size={fontSizeFor(groups, phase === 'wrong' ? 2 : 1)}>
    <div data-stat="number" role="img" aria-hidden={!beat} aria-label={beat && spokenNumber(game)}>
      {#if asking}<Flaps digits={shown} {groups} {moving} />{/if}
    </div>
    {#if phase === 'wrong'}
      <div role="img" aria-label={spokenComparison(game)}>
        <Comparison answer={answerOf(game)} {typed} wrong={mistakes(game)} {groups} {moving} />
      </div>
    {:else if !asking}
      <div
        role="img"
        aria-label={typed ? t('recall.answer', { digits: spelt(typed) }) : t('recall.answer.empty')}
      >
        {#key phase}
          <Flaps
            digits={typed}
            tone={phase === 'right' ? 'right' : 'typed'}
            cursor={typed.length}
            {groups}
            {moving}
          />
        {/key}
      </div>
    {/if}
  </div>
</div>

<style>
  .display {
    container-type: size;
  }
  .display > div {
    display: flex;
    flex-direction: column;
    block-size: 100%;
    overflow: hidden auto;
  }
  /* Centred by margins, so that the top can still be scrolled to. */
  [role='img']:first-child {
    margin-block-start: auto;
  }
  [role='img']:last-child {
    margin-block-end: auto;
  }
</style>
