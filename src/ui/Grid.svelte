<!--
  A grid of labelled, empty cells that takes the taps and keys for the picture beneath it.
  It fills its positioned parent, less any `--rim`.
-->
<script lang="ts">
  import { cellLabel, gridInput } from './grid.ts';

  interface Props {
    label: string;
    columns: number;
    /** As many as the columns, unless given. */
    rows?: number;
    /** The places, in reading order, that have no cell. */
    holes?: readonly number[];
    /** What a screen reader says is in a cell. */
    content: (index: number) => string;
    /** Whether a cell is inert to pointer, keyboard and script. */
    inactive: (index: number) => boolean;
    onpick: (index: number) => void;
    /** A double tap on a cell picks it only once. */
    costly?: boolean;
  }
  let { label, columns, rows, holes = [], content, inactive, onpick, costly }: Props = $props();

  // Both are derived, so that the cells are made again only when the shape really changes.
  const across = $derived(columns);
  const markup = $derived(Array.from({ length: rows ?? columns }, (_, row) => rowOf(row)).join(''));

  function rowOf(row: number): string {
    const places = Array.from({ length: columns }, (_, column) =>
      holes.includes(row * columns + column)
        ? '<div></div>'
        : `<div role="gridcell" tabindex="-1" aria-colindex="${column + 1}"></div>`,
    ).join('');
    const role = places.includes('gridcell') ? `role="row" aria-rowindex="${row + 1}"` : '';
    return `<div ${role}>${places}</div>`;
  }

  /** One effect serves every cell. A block and an effect for each would be most of a tap's cost. */
  function fill(grid: HTMLElement) {
    grid.innerHTML = markup;
    const places = grid.querySelectorAll(':scope > * > *');
    const written: [string?, boolean?][] = [];

    $effect(() => {
      places.forEach((cell, index) => {
        if (!cell.hasAttribute('role')) return;
        const [said, wasInert = false] = written[index] ?? [];
        const [says, inert] = (written[index] = [content(index), inactive(index)]);
        if (says !== said) cell.setAttribute('aria-label', cellLabel(index, across, says));
        if (inert !== wasInert) cell.ariaDisabled = inert ? 'true' : null;
      });
    });
    return gridInput(across, (index) => onpick(index))(grid);
  }
</script>

<div
  role="grid"
  dir="ltr"
  aria-label={label}
  data-costly={costly || undefined}
  style:--width="{100 / columns}%"
  style:--height="{100 / (rows ?? columns)}%"
  {@attach fill}
></div>

<style>
  div {
    position: absolute;
    inset: var(--rim, 0);
    contain: size layout;
    touch-action: var(--touch-action);
  }
  div :global {
    > * {
      display: flex;
      height: var(--height);
    }
    > * > * {
      flex: none;
      width: var(--width);
      height: 100%;
    }
    [role='gridcell'] {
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
