// Why one colour beats another, in words.
import { t } from '../../../messages/t.ts';
import type { Board, Twists } from '../model/board.ts';
import { isIdea, reasonFor } from '../model/reasons.ts';
import { answerOf, type State } from '../model/rules.ts';
import { colourName } from './palette.ts';

const REASONS = {
  wins: 'flood.reason.wins',
  wipes: 'flood.reason.wipes',
  idle: 'flood.reason.idle',
  passenger: 'flood.reason.passenger',
  tunnel: 'flood.reason.tunnel',
  corner: 'flood.reason.corner',
  far: 'flood.reason.far',
  more: 'flood.reason.more',
} as const;

/** Why `better` beats `played` on this board, if there is a plain reason. */
export function reasonText(board: Board, twists: Twists, played: number, better: number) {
  const reason = reasonFor(board, twists, played, better);
  if (reason?.kind === 'prepares') {
    return t('flood.reason.prepares', { colour: colourName(reason.colour) });
  }
  const colour = colourName(reason?.kind === 'idle' ? played : better);
  return reason && t(REASONS[reason.kind], { colour });
}

/** How the player did at the deal's key moment, and the reason. Null if they never came to it. */
export function answerText(state: State): string | null {
  const answer = answerOf(state);
  if (!answer) return null;
  const { board, key, colour, right } = answer;
  const better = right ? colour : key.right[0]!;
  const worse = right ? key.tempting : colour;
  const names = { better: colourName(better), worse: colourName(worse) };
  // The right colour is only sure to have a reason against the tempting one.
  const rival = isIdea(reasonFor(board, state.deal, worse, better)) ? worse : key.tempting;
  const verdict = right ? t('flood.key.found', names) : t('flood.key.missed', names);
  return [verdict, reasonText(board, state.deal, rival, better)].join(' ');
}
