import { moodOf, starsOf } from '../../engine/mode.ts';
import { policyOf } from '../../engine/origin.ts';
import { t } from '../../messages/t.ts';
import { askToPersist } from '../../platform/persistence.ts';
import type { Round } from '../../storage/records.ts';
import { dialogs } from '../../ui/dialogs.svelte.ts';
import type { BoardModule, GameEntry } from '../../ui/game-module.ts';
import { cue } from '../feedback.ts';
import { notices } from '../notices.svelte.ts';
import { now } from '../now.ts';
import type { Host } from '../round/running.svelte.ts';
import { router } from '../router.svelte.ts';
import { settings } from '../settings.svelte.ts';
import { store } from '../store.svelte.ts';

const ENDINGS = { perfect: 'perfect', won: 'win', lost: 'lose' } as const;

/** Joins a running round to this tab's store, settings, notices and router. */
export function hostOf(
  entry: GameEntry,
  game: BoardModule,
  round: Round,
  onretry: () => void,
): Host {
  const isNewPlayer = !(entry.id in settings.current.variants);
  const newTwists = (game.twistsOf?.(round.deal) ?? [])
    .map(({ id, intro }) => ({ key: `${entry.id}/${id}`, intro }))
    .filter(({ key }) => !settings.current.met.includes(key));
  return {
    store,
    clock: { date: () => now().at, elapsed: () => performance.now() },
    isHidden: () => document.hidden,
    isCovered: () => dialogs.count > 0,
    playerName: () => settings.current.name,
    prompt() {
      if (newTwists.length) return newTwists.map(({ intro }) => t(intro)).join(' ');
      return isNewPlayer ? t(game.prompt) : null;
    },
    notify: (message) => notices.add({ text: t(message), passing: true }),
    onmove() {
      if (newTwists.length)
        settings.change({ met: [...settings.current.met, ...newTwists.map(({ key }) => key)] });
      // The leaderboard opens at the mode last played, which a link or a station must not change.
      const { variants } = settings.current;
      const known = policyOf(round.origin).ranks
        ? variants[entry.id] === round.variant
        : entry.id in variants;
      if (!known) settings.change({ variants: { ...variants, [entry.id]: round.variant } });
    },
    onend(result) {
      if (!result) return router.go(entry.id, { replace: true });
      cue(ENDINGS[moodOf(starsOf(entry, result), result.verdict)]);
      askToPersist();
    },
    onretry,
  };
}
