/** The stars that a round can still earn, now and after a tool. */
import type { Mode } from '../../../engine/contract/mode.ts';
import type { Prospect } from '../../../engine/reach.ts';
import { modeOf } from './modes.ts';
import { outcomeAs, rules } from './rules.ts';
import type { State, ToolName } from './state.ts';

function prospectIf(verdict: 'won' | 'lost', state: State): Prospect {
  const mode: Mode = modeOf(state.deal.level);
  return { stars: mode.stars(outcomeAs(verdict, state))!, helped: state.assisted };
}

/** Until the round is lost, it is what a win with no further Generate or help would earn. */
export const prospect = (state: State): Prospect =>
  prospectIf(rules.outcome(state)?.verdict === 'lost' ? 'lost' : 'won', state);

/** What a tool would change of that. Shuffle, Remove fifth and Rewind only count as help. */
export function prospectAfter(state: State, tool: ToolName): Partial<Prospect> {
  if (tool === 'shuffle' || tool === 'fifth' || tool === 'rewind') return { helped: true };
  // The price must not give away that this move would end the round.
  const next = rules.step(state, { type: tool }) ?? state;
  return prospectIf('won', next);
}
