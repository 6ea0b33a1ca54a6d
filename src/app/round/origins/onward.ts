// The ways on that several origins share.
import type { GameEntry } from '../../../engine/contract/entry.ts';
import type { Result } from '../../../storage/records.ts';
import type { Onward } from './kind.ts';

export const retry: Onward = { label: 'play.retry', begins: 'retry' };

/** Retry, after a loss in a mode where that brings the same board. */
export const retryAfterLoss = ({ verdict, variant }: Result, entry: GameEntry): Onward[] =>
  verdict === 'lost' && entry.modeOf(variant).retry === 'same' ? [retry] : [];

/** For an origin that has just one deal. */
export const sameDealAgain = (result: Result, entry: GameEntry): Onward[] => [
  retryAfterLoss(result, entry)[0] ?? { label: 'ticket.playAgain', begins: 'same' },
];
