import { COLUMNS } from '../cells.ts';

/** Room kept around a row that is scrolled into view, in rows. */
const MARGIN = 1;

/** Where each round was scrolled to when its board was put away, in rows. */
const remembered = new Map<string, number>();

export const wasSeen = (roundId: string): boolean => remembered.has(roundId);

/** The part of a long board that is in view, measured in rows so that it outlasts a resize. */
export class Viewport {
  top = $state(0);
  height = 0;
  #rowHeight = 1;
  #held = 0;
  #scroller!: HTMLElement;
  #sheet!: HTMLElement;

  /** Follows a scroller until the returned function is called. `sheet` is the board inside it. */
  watch(scroller: HTMLElement, sheet: HTMLElement, roundId: string): () => void {
    this.#scroller = scroller;
    this.#sheet = sheet;
    this.top = remembered.get(roundId) ?? 0;
    this.#measure();
    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(scroller);
    scroller.onscroll = () => this.#follow();
    return () => {
      observer.disconnect();
      remembered.set(roundId, this.top);
    };
  }

  /** Stays put on a board that lost rows, for as long as half the view has something in it. */
  hold(rows: number, goneAbove: number): void {
    this.#scrollTo(Math.min(this.top - goneAbove, rows - this.height / 2));
  }

  /** Scrolls back until no room is left below the last row. */
  fit(rows: number): void {
    this.#scrollTo(Math.min(this.top, rows - this.height));
  }

  /** Scrolls as little as shows these rows, or the first where they do not all fit. */
  reveal(first: number, last: number, rows: number): void {
    const lowest = Math.min(last + 1 + MARGIN, rows) - this.height;
    this.#scrollTo(Math.min(Math.max(this.top, lowest), first - MARGIN));
  }

  #scrollTo(top: number) {
    this.top = Math.max(0, top);
    this.#setHeld(this.top);
    this.#scroller.scrollTop = this.top * this.#rowHeight;
  }

  /** The sheet stays long enough for the held position, even with too few rows to need it. */
  #setHeld(top: number) {
    this.#held = top;
    this.#sheet.style.minHeight = `calc(100% + ${top * this.#rowHeight}px)`;
  }

  #follow() {
    this.top = Math.max(0, this.#scroller.scrollTop / this.#rowHeight);
    if (this.top < this.#held - 0.1) this.#setHeld(this.top);
  }

  #measure() {
    this.#rowHeight = this.#sheet.getBoundingClientRect().width / COLUMNS || 1;
    this.height = (this.#scroller.clientHeight - 2 * this.#sheet.offsetTop) / this.#rowHeight;
    this.#scrollTo(this.top);
  }
}
