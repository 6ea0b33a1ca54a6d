import type { MoveCode } from '../../../engine/contract/sharing.ts';
import { SECOND } from './deal.ts';
import type { Action } from './rules.ts';
import { MAX_BUGS, type State } from './state.ts';

const PLAIN = ['miss', 'swat', 'relax'] as const;
const SQUASH = PLAIN.length;

/** A squash is followed by the count of its bugs and their ids. A higher number is a wait. */
export const moveCode: MoveCode<State, Action> = {
  write(action) {
    if (action.type === 'wait') return [SQUASH + action.ticks];
    if (action.type === 'squash') return [SQUASH, action.ids.length, ...action.ids];
    return [PLAIN.indexOf(action.type)];
  },
  read(next) {
    const code = next();
    if (code > SQUASH) return { type: 'wait', ticks: code - SQUASH };
    if (code < SQUASH) return { type: PLAIN[code] };
    const length = next();
    return length > MAX_BUGS ? null : { type: 'squash', ids: Array.from({ length }, () => next()) };
  },
  regroup(actions, ms) {
    const most = Math.ceil((ms * SECOND) / 1000);
    const regrouped: Action[] = [];
    for (const action of actions) {
      if (action.type !== 'wait') {
        regrouped.push(action);
        continue;
      }
      const last = regrouped.at(-1);
      let ticks = action.ticks;
      if (last?.type === 'wait') {
        regrouped.pop();
        ticks += last.ticks;
      }
      for (; ticks > 0; ticks -= most)
        regrouped.push({ type: 'wait', ticks: Math.min(ticks, most) });
    }
    return regrouped;
  },
};

export const progress = ({ score }: State): number => score;
