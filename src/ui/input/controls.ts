/** What the input layer needs to know about the things that can be tapped. */

const CONTROL = 'a, button, input, label, select, summary, textarea, [role=gridcell]';

export interface Point {
  clientX: number;
  clientY: number;
}

export const distance = (a: Point, b: Point): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** The control that an element is part of, or else the element itself. */
export const controlOf = (element: Element): Element => element.closest(CONTROL) ?? element;

/** Whether using a control twice costs twice. A link does: it adds to the history, or goes back. */
export const isCostly = (control: Element): boolean => control.closest('a, [data-costly]') !== null;

/** The controls that a tap could have been meant for. */
export interface Reach {
  has(control: Element): boolean;
}

/** The controls that a finger can reach now: the topmost dialog's, or else the page's. */
export function controlsInReach(): Reach {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  return new Set((dialog ?? document).querySelectorAll(CONTROL));
}

/** For a cell, or a button in a `data-quick` group, the controls of its grid or group. */
export function quickControlsAround(element: Element): Reach | null {
  const group = element.closest(CONTROL)?.closest('[role=grid], [data-quick]');
  return group ? { has: (control) => group.contains(control) } : null;
}
