export interface Notice {
  text: string;
  /** About the screen that is showing, so it goes when that does. */
  passing?: boolean;
  action?: { label: string; run: () => void };
}

let list = $state.raw<readonly Notice[]>([]);

/** Things that happened outside the player's control. Each stays until it is dismissed. */
export const notices = {
  get list() {
    return list;
  },
  add(notice: Notice): void {
    // A few are enough to say what happened, and more would push the screen away.
    list = [...list.filter(({ text }) => text !== notice.text), notice].slice(-3);
  },
  dismissPassing(): void {
    list = list.filter(({ passing }) => !passing);
  },
  dismiss(notice: Notice): void {
    list = list.filter((other) => other !== notice);
  },
};
