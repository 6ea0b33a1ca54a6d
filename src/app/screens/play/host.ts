import { SvelteSet } from 'svelte/reactivity';
import type { GameEntry } from '../../../engine/contract/entry.ts';
import { moodOf } from '../../../engine/contract/mode.ts';
import type { BoardModule } from '../../../engine/contract/module.ts';
import { t } from '../../../messages/t.ts';
import { askToPersist } from '../../../platform/persistence.ts';
import type { Round } from '../../../storage/records.ts';
import { dialogs } from '../../../ui/dialogs.svelte.ts';
import { kindOf, pausePathOf } from '../../round/origins/index.ts';
import type { Host } from '../../round/running.svelte.ts';
import { markRoundsHelpedBy } from '../../round/same-deal.ts';
import { notices } from '../../shell/notices.svelte.ts';
import { router } from '../../shell/router.svelte.ts';
import { cue } from '../../state/feedback.ts';
import { friends } from '../../state/friends.svelte.ts';
import { now } from '../../state/now.ts';
import { settings } from '../../state/settings.svelte.ts';
import { store } from '../../state/store.svelte.ts';

const ENDINGS = { perfect: 'perfect', won: 'win', lost: 'lose' } as const;

/** It is remembered among the twists that have been met. */
const BASIC_RULE = 'basics';

/** Joins a running round to this tab's store, settings, notices and router. */
export function hostOf(
  entry: GameEntry,
  game: BoardModule,
  round: Round,
  onretry: () => void,
): Host {
  const kind = kindOf(round.origin);
  const opponent = kind.opponent?.(round.origin);
  if (opponent ?? round.challenges.length) void friends.refresh();

  // A guest is new to everything, and what they meet is not the owner's to remember.
  const metByGuest = kind.guest && new SvelteSet<string>();
  const isNewPlayer = Boolean(metByGuest) || !(entry.id in settings.current.variants);
  const keyOf = (twist: string) => `${entry.id}/${twist}`;
  const isNew = (twist: string) =>
    !(metByGuest?.has(twist) ?? settings.current.met.includes(keyOf(twist)));
  function meet(twist: string) {
    if (metByGuest) metByGuest.add(twist);
    else if (isNew(twist)) settings.change({ met: [keyOf(twist)] });
  }
  const newTwists = (game.twistsOf?.(round.deal) ?? []).filter(
    ({ id, onSight }) => !onSight && isNew(id),
  );
  const primer = { steps: game.primer, ondone: () => meet(BASIC_RULE) };
  const needsPrimer = () => isNewPlayer && Boolean(kind.primes) && isNew(BASIC_RULE);

  return {
    store,
    clock: { date: () => now().at, elapsed: () => performance.now() },
    isHidden: () => document.hidden,
    isCovered: () => dialogs.count > 0,
    playerName: () => settings.current.name,
    friendName: () => opponent && friends.nameOf(opponent),
    primer: () => (needsPrimer() ? primer : null),
    prompt(hasMoved) {
      // Whoever passed the primer by has not seen what came after it, so that stays up.
      if (hasMoved && !needsPrimer()) return null;
      if (newTwists.length) return newTwists.map(({ intro }) => t(intro)).join(' ');
      return isNewPlayer && !hasMoved ? t(game.prompt) : null;
    },
    isNew,
    meet,
    notify: (message) => notices.add({ text: message, passing: true }),
    onmove() {
      for (const { id } of newTwists) meet(id);
      if (metByGuest) return;
      void markRoundsHelpedBy(store, game, round);
      // The leaderboard opens at the mode last played, which a link or a station must not change.
      const { variants } = settings.current;
      const known = kind.ranks ? variants[entry.id] === round.variant : entry.id in variants;
      if (!known) settings.change({ variants: { ...variants, [entry.id]: round.variant } });
    },
    onend(result) {
      if (!result) return router.go(pausePathOf(round), { replace: true });
      cue(ENDINGS[moodOf(entry, result)]);
      askToPersist();
    },
    onretry,
  };
}
