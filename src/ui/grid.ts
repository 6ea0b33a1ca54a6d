import type { Attachment } from 'svelte/attachments';
import type { Shortcut } from '../engine/contract/module.ts';
import type { Label } from '../messages/phrase.ts';
import { t } from '../messages/t.ts';
import { focusScreen } from './focus.ts';

const CELL = '[role=gridcell]';

/** A cell's accessible name, from its index in reading order. */
export const cellLabel = (index: number, columns: number, content: string): string =>
  t('play.cell', { row: Math.floor(index / columns) + 1, column: (index % columns) + 1, content });

/** A grid's keys, as Controls lists them. `pick` says what picking a cell does. */
export const gridKeys = (pick: Label): Shortcut[] => [
  { keys: [], label: 'play.keys.arrows', does: 'play.keys.move' },
  { keys: [], label: 'play.keys.pick', does: pick },
];

/**
 * Makes a `role="grid"` one tab stop that the arrow keys, Home, End and the Page keys move around,
 * and reports a tap, Enter or Space on a cell as that cell's index in reading order.
 *
 * Rows need `aria-rowindex`, and cells `tabindex="-1"`. A cell with `aria-disabled="true"` can be
 * visited but not picked, and a row's child with no role is a hole, which the keys pass over. When
 * the focused cell leaves the page, focus goes to the nearest one. The arrow keys also work before
 * the grid has the focus, and so does Enter while no other control has it.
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
      return all.find((cell) => indexOf(cell) >= index) ?? all.at(-1);
    }

    /** Where a key leads from a cell, if it is one that moves. */
    function destination(from: HTMLElement, { key, ctrlKey }: KeyboardEvent) {
      const all = cells();
      const index = indexOf(from);
      const row = all.filter((cell) => cell.parentElement === from.parentElement);
      const above = all.slice(0, all.indexOf(row[0]!));
      const below = all.slice(above.length + row.length);
      const inColumn = (cell: HTMLElement) => indexOf(cell) % columns === index % columns;
      const moves: Record<string, () => HTMLElement | undefined> = {
        ArrowLeft: () => all[all.indexOf(from) - 1],
        ArrowRight: () => all[all.indexOf(from) + 1],
        ArrowUp: () => above.findLast(inColumn) ?? above.at(-1),
        ArrowDown: () => below.find(inColumn) ?? (below[0] && nearest(index + columns)),
        PageUp: () => nearest(index - 5 * columns),
        PageDown: () => nearest(index + 5 * columns),
        Home: () => (ctrlKey ? all : row)[0],
        End: () => (ctrlKey ? all : row).at(-1),
      };
      const move = moves[key];
      return move && (move() ?? from);
    }

    /** Whether a key that was pressed outside the grid can only have been meant for it. */
    function isMeantForGrid({ key, target, defaultPrevented }: KeyboardEvent): boolean {
      if (defaultPrevented || !(target instanceof Element) || grid.closest('[inert]')) return false;
      if (target.closest('dialog') !== grid.closest('dialog')) return false;
      if (key.startsWith('Arrow')) return target.matches('body, main, button');
      return key === 'Enter' && target.matches('body, main');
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
      const own = grid.contains(event.target as Node);
      const cell = own ? cellOf(event) : isMeantForGrid(event) && stop;
      if (!cell || event.altKey || event.metaKey) return;
      const picks = event.key === 'Enter' || event.key === ' ';
      const next = picks ? cell : destination(cell, event);
      if (!next) return;
      event.preventDefault();
      next.focus();
      if (picks && !event.repeat) pick(cell);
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
    document.addEventListener('keydown', onkeydown, options);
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
