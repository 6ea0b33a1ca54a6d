<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { onward, tick } from '../../../ui/icons.ts';
  import Pointer from '../../../ui/Pointer.svelte';
  import { placeOnKey } from '../model/departures.ts';
  import { awaitsNext, rules, type Action, type State } from '../model/rules.ts';
  import Picture from './departures/Picture.svelte';
  import { nameOf } from './departures/words.ts';
  import { pointedKey } from './lessons.ts';

  interface Props {
    game: State;
    /** False while the round waits, or is over. */
    live: boolean;
    /** The key that a path lights at this moment. */
    lit: number | null;
    onpress: (action: Action) => void;
    /** Stands in for the middle row, while the keys are idle. */
    middle?: Snippet;
  }
  let { game, live, lit, onpress, middle }: Props = $props();

  const BACKSPACE = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';
  /** These can be at the foot of the screen, so the pointer comes from above. */
  const LOW_KEYS: readonly Action[] = [7, 8, 9, 0, 'delete', 'submit'];

  const answering = $derived(live && game.phase === 'answering');
  const lighting = $derived(live && game.phase === 'showing' && game.deal.display === 'keys');
  const pointed = $derived(live ? pointedKey(game) : null);

  /** The digits stay available when the slots are full, or the keypad would blink at the last one. */
  const allows = (action: Action) =>
    typeof action === 'number'
      ? answering && !(action === 0 && game.board?.keys)
      : live && rules.step(game, action) !== null;
</script>

{#snippet key(action: Action, kind: string, label?: string, icon?: string)}
  {const place = $derived(game.board && placeOnKey(game.board, action))}
  <!-- A tap leaves the focus alone, so that Enter afterwards submits and does not repeat the key. -->
  <button
    class={['button', kind, { lit: action === lit, place }]}
    aria-label={place ? `${action}, ${nameOf(place)}` : label}
    aria-disabled={!allows(action)}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => allows(action) && onpress(action)}
  >
    <span class="word">{label ?? action}</span>
    {#if place}<Picture {place} />{/if}
    {#if icon}<span class="icon"><Icon path={icon} /></span>{/if}
    {#if pointed === action}<Pointer above={LOW_KEYS.includes(action)} />{/if}
  </button>
{/snippet}

{#snippet digits(row: number[])}
  {#each row as digit (digit)}{@render key(digit, 'digit')}{/each}
{/snippet}

<div
  class={['keypad', { lighting }]}
  role="group"
  aria-label={t('recall.keypad')}
  dir="ltr"
  data-quick
>
  {@render digits([1, 2, 3])}
  <!-- Next is away from Submit and Delete, and in place of keys that are idle while a number shows. -->
  {#if awaitsNext(game)}
    {@render key('show', 'primary next', t('recall.key.next'), onward)}
  {:else if middle}
    <div class="middle">{@render middle()}</div>
  {:else}
    {@render digits([4, 5, 6])}
  {/if}
  {@render digits([7, 8, 9])}
  {@render key('delete', 'delete', t('recall.key.delete'), BACKSPACE)}
  {@render key(0, 'digit zero')}
  {@render key('submit', answering ? 'primary submit' : 'submit', t('recall.key.submit'), tick)}
</div>

<style>
  .keypad {
    display: grid;
    grid-auto-rows: clamp(var(--tap), 13vh - 28px, 68px);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: clamp(var(--space-1), 1vh, var(--space-2));
  }
  .button {
    position: relative;
    container-type: inline-size;
    min-block-size: 0;
    padding: 0;
    border-radius: clamp(var(--radius-s), 2vh, var(--radius));
    box-shadow: var(--shadow-key);
    font-size: min(var(--text-l), 22px);
  }
  .digit {
    font-size: min(var(--text-2xl), 36px);
  }
  .next {
    grid-column: span 3;
  }
  .middle {
    display: grid;
    grid-column: span 3;
  }
  /* A place's key keeps its digit in a corner, for the keyboard. */
  .place {
    font-size: calc(clamp(var(--tap), 13vh - 28px, 68px) * 0.64);
  }
  .place .word {
    position: absolute;
    inset-block-start: 2px;
    inset-inline-start: 7cqw;
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .lighting .digit:not(.zero) {
    opacity: 1;
  }
  .lit {
    outline: 3px solid var(--ink);
    outline-offset: -2px;
    background: var(--gold);
    color: var(--on-gold);
  }
  .icon {
    display: flex;
  }
  .delete .word,
  .submit .icon {
    display: none;
  }
  /* A narrow key has room for a tick and the pointer's ring, but not for a word or a hand. */
  @container (width < 92px) {
    .button :global([data-pointer] svg),
    .submit .word {
      display: none;
    }
    .submit .icon {
      display: flex;
    }
  }
  /* Where there is width to spare and no height, the last row becomes a fourth column. */
  @media (--tiny), (--portrait) and (height < 520px) {
    .keypad {
      grid-template-columns: repeat(3, minmax(0, 1fr)) minmax(0, 1.2fr);
    }
    .delete {
      grid-area: 1 / 4;
    }
    .zero {
      grid-area: 2 / 4;
    }
    .submit {
      grid-area: 3 / 4;
    }
  }
</style>
