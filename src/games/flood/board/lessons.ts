import type { Stars } from '../../../engine/contract/mode.ts';
import { t } from '../../../messages/t.ts';
import { cellsOf, gains, greediest, regionOf, sideOf, wipeable } from '../model/board.ts';
import { boardNow, coloursPlayed, movesMade, type Lesson, type State } from '../model/rules.ts';
import { colourName } from './palette.ts';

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

const holdsAll = (state: State, cells: number[]): boolean => {
  const region = regionOf(boardNow(state), state.deal);
  return cells.every((cell) => region.has(cell));
};

/** Each gives nothing once its sentence is no longer true, or its advice has been followed. */
const TEACHERS: Record<Lesson, (state: State, stars: Stars) => Teaching | undefined> = {
  start(state) {
    const next = nextBest(state);
    const first = next && movesMade(state) === 0;
    return {
      ...next,
      text: first ? t('flood.lesson.start', next) : t('flood.lesson.goOn'),
    };
  },
  par: (state) => opening(state, { ...nextBest(state), text: t('flood.lesson.par') }),
  stars({ deal }, stars) {
    if (stars < 3) return undefined;
    return { text: t('flood.lesson.stars', { best: deal.solution.length }) };
  },
  wipe(state) {
    const board = boardNow(state);
    const [colour] = wipeable(board, state.deal);
    if (colour === undefined) return { text: t('flood.lesson.wipe') };
    const [tap, ...rings] = cellsOf(board, colour);
    return { text: t('flood.lesson.wipeNow', { colour: colourName(colour) }), tap, rings };
  },
  greed(state) {
    const { deal } = state;
    const rings = [deal.board.length - 1];
    if (holdsAll(state, rings)) return undefined;
    if (movesMade(state) > 0) return { text: t('flood.lesson.far') };
    const { colour, tap } = nextBest(state)!;
    const biggest = colourName(greediest(deal.board, deal)[0]!);
    return { text: t('flood.lesson.greed', { biggest, colour }), tap, rings };
  },
  islands(state) {
    // Its board is an hourglass, whose neck is the middle cell.
    const rings = [state.deal.board.length >> 1];
    return holdsAll(state, rings) ? undefined : { text: t('flood.lesson.islands'), rings };
  },
  springs(state) {
    const { springs = [] } = state.deal;
    const joined = regionOf(boardNow(state), { springs: springs.slice(0, 1) }).has(springs[1]!);
    return joined ? undefined : opening(state, { text: t('flood.lesson.springs'), rings: springs });
  },
  middle(state) {
    const { board, springs } = state.deal;
    const side = sideOf(board);
    if (holdsAll(state, [0, side - 1, board.length - side, board.length - 1])) return undefined;
    return opening(state, { text: t('flood.lesson.middle'), rings: springs });
  },
  tunnels(state) {
    const mouths = state.deal.tunnels?.flat() ?? [];
    const rings = mouths.filter((mouth) => !holdsAll(state, [mouth]));
    if (rings.length === 0) return undefined;
    const open = rings.length < mouths.length;
    return { text: t(open ? 'flood.lesson.tunnelOpen' : 'flood.lesson.tunnels'), rings };
  },
  passengers: (state) =>
    opening(state, { text: t('flood.lesson.passengers'), rings: state.deal.passengers }),
  terminus: (state) =>
    opening(state, { text: t('flood.lesson.terminus'), rings: state.deal.springs }),
};

/** What the deal's lesson says and points at now, in a round that can still earn these stars. */
export const teach = (state: State, stars: Stars): Teaching | undefined =>
  state.deal.lesson && TEACHERS[state.deal.lesson](state, stars);
