<!-- The rows of a departure board, as large as their size container allows. -->
<script lang="ts">
  import Icon from '../../../../ui/Icon.svelte';
  import { close, tick } from '../../../../ui/icons.ts';
  import Flap from '../Flap.svelte';
  import Flaps from '../Flaps.svelte';
  import Picture from './Picture.svelte';
  import type { Row } from './rows.ts';
  import { nameOf, written } from './words.ts';

  interface Props {
    rows: readonly Row[];
    /** How many digits a train's number has. Four make a time. */
    length: number;
    moving?: boolean;
  }
  let { rows, length, moving = false }: Props = $props();

  const groups = $derived(length === 4 ? [2, 2] : [length]);
</script>

<div
  class={['rows', { many: rows.length > 3 }]}
  dir="ltr"
  style:--count={rows.length}
  style:--halves={Math.ceil(rows.length / 2)}
  style:--thirds={Math.ceil(rows.length / 3)}
  style:--number={length === 4 ? 3.7 : 0.86 * length}
>
  {#each rows as { place, digits = '', kind, current, given }, at (at)}
    <div class={['row', kind]} style:--row={at}>
      {#key place}
        <span class="place">
          <Flap after={moving ? 0 : null}>
            {#if place}<Picture {place} />{/if}
          </Flap>
        </span>
        <span class="place name">
          <Flap after={moving ? 1 : null} cursor={current && kind === 'askPlace'}>
            <span class="face">
              {#if place}<span class="word">{nameOf(place)}</span>{/if}
              {#if given}
                <span class="given">
                  <Icon path={close} />
                  {#if given.place}<Picture place={given.place} />{/if}
                  {#if given.digits}<s>{written(given.digits)}</s>{/if}
                </span>
              {:else if kind === 'right'}
                <span class="tick"><Icon path={tick} /></span>
              {/if}
            </span>
          </Flap>
        </span>
      {/key}
      <span class="number">
        <Flaps
          {digits}
          tone={kind === 'right' ? 'right' : kind === 'askNumber' ? 'typed' : 'shown'}
          cursor={current && kind === 'askNumber' ? digits.length : undefined}
          {groups}
          {moving}
        />
      </span>
    </div>
  {/each}
</div>

<style>
  .rows {
    --across: 1;
    --down: var(--count);
    /* In ems: the least that a name's flap gets. */
    --name: var(--least-name, 4.4);
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--down), auto) / repeat(var(--across), minmax(0, 1fr));
    align-content: center;
    gap: 0.14em 0.4em;
    block-size: 100%;
    font-family: var(--sign);
    font-size: min(
      100cqh / var(--down) / 1.34,
      100cqw / var(--across) / (1.7 + var(--name) + var(--number)),
      56px
    );
    font-weight: var(--bold);
  }
  /* A low board puts its trains side by side, and their pictures stand in for names with no room. */
  @container (aspect-ratio > 2) {
    .many {
      --across: 2;
      --down: var(--halves);
      --name: 1.4;
    }
  }
  @container (aspect-ratio > 4) and (height < 70px) {
    .rows {
      --across: min(3, var(--count));
      --down: var(--thirds);
      --name: 0.7;
    }
  }
  .row {
    --face: var(--night-well);
    --later: calc(4 * var(--row));
    --turns: 3;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 0.08em;
    color: var(--on-night);
  }
  .place {
    --flap-width: 1.2em;
  }
  .name {
    --flap-width: 100%;
    /* Faint, so that it does not strike the name through. */
    --hinge: #0002;
    container-type: inline-size;
  }
  .face {
    display: flex;
    align-items: center;
    gap: 0.15em;
    block-size: 100%;
    padding-inline: min(0.25em, 5cqw);
  }
  .word {
    font-size: min(0.6em, 16cqw);
    white-space: nowrap;
  }
  .given,
  .tick {
    display: flex;
    flex: none;
    align-items: center;
    margin-inline-start: auto;
    font-size: min(0.56em, 70cqw);
  }
  .given {
    gap: 0.1em;
    padding: 0.1em 0.2em 0.1em 0.1em;
    border-radius: 0.25em;
    background: #b3261e;
  }
  .tick :global(svg),
  .given :global(svg:first-child) {
    inline-size: 1em;
    block-size: 1em;
  }
  .wrong .word {
    font-size: min(0.6em, 10cqw);
  }
  /* The colon of a time. */
  .number :global(.group + .group) {
    position: relative;
  }
  .number :global(.group + .group::before) {
    content: ':';
    position: absolute;
    inset-inline-end: 100%;
    inline-size: 0.36em;
    line-height: 1.1;
    text-align: center;
  }
  .right {
    --face: #0b7a75;
  }
  .changed .name {
    --face: var(--gold);
    color: var(--on-gold);
  }
  /* The board is blank for a moment before its questions come, but an answer shows at once. */
  .askNumber .place,
  .askPlace .number {
    --later: calc(16 + 4 * var(--row));
  }
  .askNumber .number,
  .askPlace .place {
    --later: 0;
    --turns: 1;
  }
  .unasked {
    opacity: 0.6;
  }
  @container (width < 64px) {
    .word,
    .given :global(:not(:first-child)) {
      display: none;
    }
    .given {
      padding: 0;
    }
  }
  @container (width < 104px) {
    .wrong .word {
      display: none;
    }
  }
</style>
