/** Adds up playing time on the monotonic clock, which setting the device's time does not move. */
export class Stopwatch {
  #banked: number;
  #since: number | null = null;

  constructor(ms: number) {
    this.#banked = ms;
  }

  get ms(): number {
    return this.#banked + (this.#since === null ? 0 : Math.round(performance.now() - this.#since));
  }

  get ticking(): boolean {
    return this.#since !== null;
  }

  start(): void {
    this.#since ??= performance.now();
  }

  stop(): void {
    this.#banked = this.ms;
    this.#since = null;
  }
}
