import type { Deal } from '../model/rules.ts';
import { distanceLeft, movesFrom, startOf, sum, take, viewOf, type Territory } from './view.ts';

/** Whether always taking the most cells wins within `moves`. Ties go every way, or to the lowest. */
export function greedWins(deal: Deal, moves: number, everyTie: boolean): boolean {
  const view = viewOf(deal);
  const { graph, cells } = view;
  /** The most moves with which each territory has been tried. */
  const tried = new Map<string, number>();

  function winsFrom(territory: Territory, left: number): boolean {
    if (distanceLeft(view, territory) === 0) return true;
    const key = territory.flooded.join();
    if (left <= (tried.get(key) ?? 0)) return false;
    tried.set(key, left);

    const choices = movesFrom(graph, territory);
    const sizes = choices.map(({ taken }) => sum(graph, taken, cells));
    return choices
      .filter((_, at) => sizes[at] === Math.max(...sizes))
      .slice(0, everyTie ? undefined : 1)
      .some(({ taken }) => winsFrom(take(graph, territory, taken), left - 1));
  }
  return winsFrom(startOf(view), moves);
}
