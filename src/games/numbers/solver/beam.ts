/** A beam search for boards with no limit on Generates. It can prove a win, but never a loss. */
import {
  clear,
  digitsOf,
  generate,
  isClear,
  isFrozen,
  nearest,
  pairsOf,
  type Cells,
  type Move,
  type Solution,
} from '../model/cells.ts';
import { generatesIn } from '../model/puzzle.ts';
import { AS_GOOD_AS_WON, weigh } from './weigh.ts';

export interface Effort {
  /** The most Generates that a solution may use. */
  generates: number;
  /** The beam's width on each attempt. */
  widths: readonly number[];
  /** The most boards to weigh in all. Each counts once, and once more for every 100 slots. */
  nodes: number;
}

/** A solution with no more Generates than this is taken without looking for a better one. */
const FEW_GENERATES = 2;
/** Pairs tried from each board. The earliest are the ones that empty rows. */
const BRANCHES = 12;
/** Generate is tried from this many of the emptiest layers, so also with pairs still standing. */
const GENERATE_LAYERS = 5;
/** Past this many digits the beam narrows, which saves its width for the endgame. */
const LONG_BOARD = 150;

interface Node {
  cells: Cells;
  from?: Step;
}

interface Step {
  node: Node;
  move: Move;
  weight: number;
}

/** The solution with the fewest Generates that this effort finds, or null. */
export function beamSearch(cells: Cells, { generates, widths, nodes }: Effort): Solution | null {
  const budget = { nodes };
  let best: Solution | null = null;
  for (const width of widths) {
    best = search(cells, width, best ? generatesIn(best) - 1 : generates, budget) ?? best;
    if (best && generatesIn(best) <= FEW_GENERATES) break;
  }
  return best;
}

/**
 * Works down through layers of boards with equally many digits, keeping the lightest of each.
 * Generate is then played on the last few layers. Each result joins the next way down when that
 * reaches its number of digits.
 */
function search(cells: Cells, width: number, generates: number, budget: { nodes: number }) {
  let beam: Node[] = [{ cells }];
  let digits = digitsOf(cells).length;
  let joining = new Map<number, Step[]>();

  for (let used = 0; used <= generates; used++) {
    const layers: { digits: number; beam: Node[] }[] = [];
    for (; digits > 0; digits -= 2) {
      if (beam[0] && weigh(beam[0].cells) === AS_GOOD_AS_WON) return solutionThrough(beam[0]);
      if (beam.some(isAlive)) layers.push({ digits, beam });

      const steps = joining.get(digits - 2) ?? [];
      for (const node of beam) {
        for (const move of pairsOf(node.cells, BRANCHES)) {
          budget.nodes -= 1 + node.cells.length / 100;
          if (budget.nodes < 0) return null;
          steps.push({ node, move, weight: weigh(node.cells, move) });
        }
      }
      const share = Math.min(1, LONG_BOARD / digits);
      beam = lightest(steps, Math.ceil(width * share * share));
    }

    const emptiest = layers.slice(-GENERATE_LAYERS);
    if (!emptiest[0]) break;
    joining = new Map(emptiest.map((layer) => [2 * layer.digits, generated(layer.beam)]));
    digits = 2 * emptiest[0].digits + 2;
  }
  return null;
}

const isAlive = ({ cells }: Node): boolean => !isFrozen(cells) && generate(cells) !== null;

const generated = (beam: Node[]): Step[] =>
  beam
    .filter(isAlive)
    .map((node) => ({ node, move: 'generate', weight: weigh(generate(node.cells)!) }));

/** Takes the lightest steps that lead to different boards. */
function lightest(steps: Step[], width: number): Node[] {
  const kept = new Map<Cells, Node>();
  for (const from of steps.sort((one, other) => one.weight - other.weight)) {
    if (kept.size === width) break;
    const { node, move } = from;
    const cells = move === 'generate' ? generate(node.cells)! : clear(node.cells, move).cells;
    if (!kept.has(cells)) kept.set(cells, { cells, from });
  }
  return [...kept.values()];
}

/** The moves that led to a board that pairs in reading order will clear, and then those pairs. */
function solutionThrough(end: Node): Solution {
  const solution: Move[] = [];
  for (let { from } = end; from; from = from.node.from) solution.unshift(from.move);
  let { cells } = end;
  while (!isClear(cells)) {
    const pair = pairsOf(cells).find(([first, second]) => nearest(cells, first, 1) === second)!;
    solution.push(pair);
    cells = clear(cells, pair).cells;
  }
  return solution;
}
