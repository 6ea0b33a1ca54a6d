import type { Attachment } from 'svelte/attachments';
import { focusScreen } from './focus.ts';
import type { Shortcut } from './game-module.ts';

const CELL = '[role=gridcell]';

/** A cell's accessible name, from its index in reading order. */
export const cellLabel = (index: number, columns: number, content: string): string =>
  `Row ${Math.floor(index / columns) + 1}, column ${(index % columns) + 1}: ${content}`;

/** A grid's keys, as Controls lists them. `pick` says what picking a cell does. */
export const gridKeys = (pick: string): Shortcut[] => [
  { keys: [], label: 'Arrow keys', does: 'Move around the board' },
  { keys: [], label: 'Enter or Space', does: pick },
];

/**
 * Makes a `role="grid"` one tab stop that the arrow keys, Home, End and the Page keys move around,
 * and reports a tap, Enter or Space on a cell as that cell's index in reading order.
 *
 * Rows need `aria-rowindex`, and cells `tabindex="-1"`. A cell with `aria-disabled="true"` can be
 * visited but not picked. When the focused cell leaves the page, focus goes to the nearest one.
 */
export function gridInput(
  columns: number,
  onpick: (index: number) => void,
): Attachment<HTMLElement> {
  return (grid) => {
    let cursor = 0;
    let stop: HTMLElement | undefined;
    let focused = false;

    const cells = () => [...grid.querySelectorAll<HTMLElement>(CELL)];
    const cellOf = (event: Event) => (event.target as Element).closest<HTMLElement>(CELL);

    function indexOf(cell: HTMLElement): number {
      const row = cell.parentElement!;
      const rowIndex = Number(row.getAttribute('aria-rowindex')) - 1;
      return rowIndex * columns + [...row.children].indexOf(cell);
    }

    function nearest(index: number): HTMLElement | undefined {
      const all = cells();
      return all[0] && (all[Math.max(0, index - indexOf(all[0]))] ?? all.at(-1));
    }

    function setStop(cell: HTMLElement | undefined) {
      if (stop) stop.tabIndex = -1;
      stop = cell;
      if (!cell) return;
      cell.tabIndex = 0;
      cursor = indexOf(cell);
    }

    function pick(cell: HTMLElement | null) {
      if (cell && cell.getAttribute('aria-disabled') !== 'true') onpick(indexOf(cell));
    }

    function onkeydown(event: KeyboardEvent) {
      const cell = cellOf(event);
      if (!cell || event.altKey || event.metaKey) return;
      const index = indexOf(cell);
      const rowStart = index - (index % columns);
      const target = {
        ArrowLeft: index - 1,
        ArrowRight: index + 1,
        ArrowUp: index < columns ? index : index - columns,
        ArrowDown: cell.parentElement?.nextElementSibling ? index + columns : index,
        PageUp: index - 5 * columns,
        PageDown: index + 5 * columns,
        Home: event.ctrlKey ? 0 : rowStart,
        End: event.ctrlKey ? Infinity : rowStart + columns - 1,
      }[event.key];
      if (target !== undefined) nearest(target)?.focus();
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      else if (!event.repeat) pick(cell);
      event.preventDefault();
    }

    const observer = new MutationObserver(() => {
      if (stop?.isConnected) return;
      setStop(nearest(cursor));
      if (!focused || document.activeElement !== document.body) return;
      if (stop) stop.focus({ preventScroll: true });
      else focusScreen();
    });
    observer.observe(grid, { childList: true, subtree: true });
    setStop(nearest(0));

    const listening = new AbortController();
    const options = { signal: listening.signal };
    grid.addEventListener('click', (event) => pick(cellOf(event)), options);
    grid.addEventListener('keydown', onkeydown, options);
    document.addEventListener(
      'focusin',
      (event) => {
        const cell = cellOf(event);
        focused = grid.contains(cell);
        if (cell && focused) setStop(cell);
      },
      options,
    );
    return () => {
      listening.abort();
      observer.disconnect();
      setStop(undefined);
    };
  };
}
