// Keeps the browser's history in step with the router's trail. Only the browser can leave the app, so
// the entries that the trail has dropped must really be behind us by the time Back is pressed on Home.

/** One entry of the history. */
export interface Step {
  /** What follows `#/` in the address. */
  path: string;
  context: object;
  /** Stands for an open dialog, so that Back has something to take away. */
  dialog?: boolean;
}

const currentPath = () => location.hash.replace(/^#\/?/, '');

export class SessionHistory {
  /** The entries up to the current one. Each holds this list as its state, so a reload keeps it. */
  #written: Step[] = [];
  #wanted = this.#written;
  /** The browser is on its way back to an entry, and nothing can be written until it is there. */
  #rewinding = false;

  /** `onmove` hears of Back, Forward and the address bar, and is given the trail that was left. */
  constructor(onmove: (left: Step[]) => void) {
    // Each screen sets its own scroll, and a rewind must not change it afterwards.
    history.scrollRestoration = 'manual';
    this.#adopt();
    addEventListener('popstate', () => {
      const reached: Step[] = history.state?.trail ?? [];
      // A rewind falls short where the address bar has put the same screen twice in a row.
      const rewound = this.#rewinding && reached.length >= this.#written.length;
      this.#rewinding = false;
      if (rewound) {
        this.#written = reached;
        return this.#write();
      }
      const left = this.#wanted;
      this.#adopt();
      onmove(left);
    });
  }

  get trail(): Step[] {
    return this.#wanted;
  }

  set trail(steps: Step[]) {
    this.#wanted = steps;
    if (!this.#rewinding) this.#write();
  }

  /** Resolves once the browser has caught up. A reload and a rewind would cancel each other. */
  async settled(): Promise<void> {
    while (this.#rewinding) {
      await new Promise((moved) => addEventListener('popstate', moved, { once: true }));
    }
  }

  /** Goes on past the current entry, as a second press of Back would. */
  skipBack(): void {
    if (!this.#rewinding) history.back();
  }

  /** Takes in the browser's current entry, which has no state if the address bar made it. */
  #adopt() {
    const path = currentPath();
    // Going to the address that is showing replaces its entry.
    const behind = this.#written.slice(0, this.#written.at(-1)?.path === path ? -1 : undefined);
    const trail = history.state?.trail ?? [...behind, { path, context: {} }];
    // A browser forgets its oldest entries.
    this.#written = this.#wanted = trail.slice(-history.length);
    history.replaceState({ trail: this.#written }, '');
  }

  #write() {
    const [written, wanted] = [this.#written, this.#wanted];
    const differs = (index: number) =>
      JSON.stringify(written[index]) !== JSON.stringify(wanted[index]);
    const put = (how: 'pushState' | 'replaceState', trail: typeof wanted) =>
      history[how]({ trail }, '', `#/${trail.at(-1)!.path}`);

    // The entry to write from: the first that differs, or else the last that both lists have.
    let from = 0;
    while (from < Math.min(written.length, wanted.length) - 1 && !differs(from)) from++;

    if (from < written.length - 1) {
      // A rewind takes a moment, and a reload meanwhile must find the new screen.
      if (!written.at(-1)!.dialog || wanted.at(-1)!.path !== currentPath()) {
        put('replaceState', [...written.slice(0, -1), wanted.at(-1)!]);
      }
      this.#rewinding = true;
      this.#written = written.slice(0, from + 1);
      return history.go(from + 1 - written.length);
    }
    if (differs(from)) put('replaceState', wanted.slice(0, from + 1));
    for (let end = from + 2; end <= wanted.length; end++) put('pushState', wanted.slice(0, end));
    this.#written = wanted;
  }
}
