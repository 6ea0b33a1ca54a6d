import { t } from '../../../messages/t.ts';
import { cellsOf, gains, regionOf, wipeable } from '../board.ts';
import { greediest } from '../greed.ts';
import { colourName } from '../palette.ts';
import { boardNow, coloursPlayed, movesMade, type Lesson, type State } from '../rules.ts';

/** A sentence, a cell that a hand asks the player to tap, and cells that are ringed to be seen. */
export interface Teaching {
  text: string;
  tap?: number;
  rings?: number[];
}

/** The next move of the deal's solution and a cell that plays it, while the player keeps to it. */
function nextBest(state: State) {
  const { deal } = state;
  const played = coloursPlayed(state);
  if (played.some((colour, move) => colour !== deal.solution[move])) return undefined;
  const colour = deal.solution[played.length]!;
  return { colour: colourName(colour), tap: gains(boardNow(state), deal)[colour]![0] };
}

/** Keeps a sentence for the whole round, and its pointers until the first move. */
const opening = (state: State, teaching: Teaching): Teaching =>
  movesMade(state) === 0 ? teaching : { text: teaching.text };

const TEACHERS: Record<Lesson, (state: State) => Teaching> = {
  start(state) {
    const next = nextBest(state);
    const first = next && movesMade(state) === 0;
    return {
      ...next,
      text: first ? t('floodLine.lesson.start', next) : t('floodLine.lesson.goOn'),
    };
  },
  par: (state) => opening(state, { ...nextBest(state), text: t('floodLine.lesson.par') }),
  stars: ({ deal }) => ({ text: t('floodLine.lesson.stars', { best: deal.solution.length }) }),
  wipe(state) {
    const board = boardNow(state);
    const [colour] = wipeable(board, state.deal);
    if (colour === undefined) return { text: t('floodLine.lesson.wipe') };
    const [tap, ...rings] = cellsOf(board, colour);
    return { text: t('floodLine.lesson.wipeNow', { colour: colourName(colour) }), tap, rings };
  },
  greed(state) {
    const { deal } = state;
    if (movesMade(state) > 0) return { text: t('floodLine.lesson.far') };
    const { colour, tap } = nextBest(state)!;
    const biggest = colourName(greediest(deal.board, deal)[0]!);
    const rings = [deal.board.length - 1];
    return { text: t('floodLine.lesson.greed', { biggest, colour }), tap, rings };
  },
  islands(state) {
    // Its board is an hourglass, whose neck is the middle cell.
    const neck = state.deal.board.length >> 1;
    const passed = regionOf(boardNow(state), state.deal).has(neck);
    return { text: t('floodLine.lesson.islands'), rings: passed ? [] : [neck] };
  },
  springs: (state) =>
    opening(state, { text: t('floodLine.lesson.springs'), rings: state.deal.springs }),
  middle: (state) =>
    opening(state, { text: t('floodLine.lesson.middle'), rings: state.deal.springs }),
  tunnels(state) {
    const mouths = state.deal.tunnels?.flat() ?? [];
    const region = regionOf(boardNow(state), state.deal);
    const reached = mouths.some((mouth) => region.has(mouth));
    const text = t(reached ? 'floodLine.lesson.tunnelOpen' : 'floodLine.lesson.tunnels');
    return { text, rings: mouths.filter((mouth) => !region.has(mouth)) };
  },
  passengers: (state) =>
    opening(state, { text: t('floodLine.lesson.passengers'), rings: state.deal.passengers }),
  terminus: (state) =>
    opening(state, { text: t('floodLine.lesson.terminus'), rings: state.deal.springs }),
};

/** What the deal's lesson says and points at now, for a round that is not over. */
export const teach = (state: State): Teaching | undefined =>
  state.deal.lesson && TEACHERS[state.deal.lesson](state);
