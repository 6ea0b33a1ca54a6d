<!--
  A square of labelled, empty cells that takes the taps and keys for the picture beneath it.
  It fills its positioned parent, less any `--rim`.
-->
<script lang="ts">
  import { cellLabel, gridInput } from './grid.ts';

  interface Props {
    label: string;
    side: number;
    /** What a screen reader says is in a cell. */
    content: (index: number) => string;
    /** Whether a cell is inert to pointer, keyboard and script. */
    inactive: (index: number) => boolean;
    onpick: (index: number) => void;
  }
  let { label, side, content, inactive, onpick }: Props = $props();

  // Derived, so that the cells are made again only when the side really changes.
  const columns = $derived(side);

  /** One effect serves every cell. A block and an effect for each would be most of a tap's cost. */
  function fill(grid: HTMLElement) {
    const row = '<div role="gridcell" tabindex="-1"></div>'.repeat(columns);
    grid.innerHTML = Array.from(
      { length: columns },
      (_, index) => `<div role="row" aria-rowindex="${index + 1}">${row}</div>`,
    ).join('');
    const cells = grid.querySelectorAll('[role=gridcell]');
    const written: [string?, boolean?][] = [];

    $effect(() => {
      cells.forEach((cell, index) => {
        const [said, wasInert = false] = written[index] ?? [];
        const [says, inert] = (written[index] = [content(index), inactive(index)]);
        if (says !== said) cell.setAttribute('aria-label', cellLabel(index, columns, says));
        if (inert !== wasInert) cell.ariaDisabled = inert ? 'true' : null;
      });
    });
    return gridInput(columns, (index) => onpick(index))(grid);
  }
</script>

<div role="grid" aria-label={label} style="--share: {100 / columns}%" {@attach fill}></div>

<style>
  div {
    position: absolute;
    inset: var(--rim, 0);
    contain: size layout;
  }
  div :global {
    [role='row'] {
      display: flex;
      height: var(--share);
    }
    [role='gridcell'] {
      flex: none;
      width: var(--share);
      height: 100%;
      cursor: pointer;
    }
    [aria-disabled] {
      pointer-events: none;
    }
    :focus-visible {
      outline-offset: 1px;
      box-shadow: 0 0 0 6px var(--paper);
    }
  }
</style>
