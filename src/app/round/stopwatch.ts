/** Adds up playing time. */
export class Stopwatch {
  #read: () => number;
  #banked: number;
  #since: number | null = null;

  /** `read` gives milliseconds on a clock that setting the device's time does not move. */
  constructor(read: () => number, ms: number) {
    this.#read = read;
    this.#banked = ms;
  }

  get ms(): number {
    return this.#banked + (this.#since === null ? 0 : Math.round(this.#read() - this.#since));
  }

  get ticking(): boolean {
    return this.#since !== null;
  }

  start(): void {
    this.#since ??= this.#read();
  }

  stop(): void {
    this.#banked = this.ms;
    this.#since = null;
  }
}
