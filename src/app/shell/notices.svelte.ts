import type { Label } from '../../messages/phrase.ts';
import { t } from '../../messages/t.ts';
import { router, type Visit } from './router.svelte.ts';

export interface Notice {
  /** Put into words as it is drawn, so that it follows a change of language. */
  text: Label;
  /** About the screen or round that is showing, so it goes when that does. */
  passing?: boolean;
  /** About a round of this game, so it goes when another game opens. */
  game?: string;
  action?: { label: Label; run: () => void };
}

/** A few are enough to say what happened, and more would push the screen away. */
const MOST = 3;

let list = $state.raw<readonly (Notice & { visit: Visit })[]>([]);

/** Things that happened outside the player's control. */
export const notices = {
  get list(): readonly Notice[] {
    return list;
  },
  add(notice: Notice): void {
    const others = list.filter(({ text }) => t(text) !== t(notice.text));
    list = [...others, { ...notice, visit: router.visit }].slice(-MOST);
  },
  /** Drops the notices that do not belong on the screen that is opening. */
  moveOn(): void {
    const opening = router.visit.route.game?.id;
    list = list.filter(
      ({ visit, passing, game = opening }) =>
        visit === router.visit || (!passing && game === (opening ?? game)),
    );
  },
  /** For a round that gives way to another on the same screen. */
  dismissPassing(): void {
    list = list.filter(({ passing }) => !passing);
  },
  dismiss(notice: Notice): void {
    list = list.filter((other) => other !== notice);
  },
};
