// Long work in short slices, so that the page goes on painting and answering.

const SLICE_MS = 15;

let restedAt = 0;

/** Unlike a timer, a message is not delayed, even in a hidden page. */
const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

export class Pace {
  #report: (done: number) => void;
  #rest: () => Promise<unknown>;

  /** `report` is told how much is done, from 0 to 1. `rest` resolves in a later task. */
  constructor(report: (done: number) => void = () => {}, rest: () => Promise<unknown> = nextTask) {
    this.#report = report;
    this.#rest = rest;
  }

  /** The pace of one step, which takes the whole from one fraction to another. */
  part(from: number, to = from): Pace {
    return new Pace((done) => this.#report(from + done * (to - from)), this.#rest);
  }

  restingBy(rest: () => Promise<unknown>): Pace {
    return new Pace(this.#report, rest);
  }

  async rest(done = 0): Promise<void> {
    this.#report(done);
    await this.#rest();
    restedAt = performance.now();
  }

  /** Runs a generator to its end. It may yield how much of it is done. */
  async run<Value>(steps: Generator<number | undefined, Value>): Promise<Value> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (isDue()) await this.rest(step.value);
    }
  }

  async map<Item, Value>(
    items: readonly Item[],
    work: (item: Item, index: number) => Value | Promise<Value>,
  ): Promise<Value[]> {
    const values: Value[] = [];
    for (const [index, item] of items.entries()) {
      const value = work(item, index);
      values.push(value instanceof Promise ? await value : value);
      if (isDue()) await this.rest(index / items.length);
    }
    return values;
  }

  async filter<Item>(items: readonly Item[], keeps: (item: Item) => boolean): Promise<Item[]> {
    const kept = await this.map(items, keeps);
    return items.filter((_, index) => kept[index]);
  }

  /** The items by their keys. Of two with one key, the later stands. */
  async index<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
    const byKey = new Map<string, Item>();
    await this.map(items, (item) => void byKey.set(keyOf(item), item));
    return byKey;
  }
}

const isDue = () => performance.now() - restedAt > SLICE_MS;
