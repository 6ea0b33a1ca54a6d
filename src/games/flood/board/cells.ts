import { t } from '../../../messages/t.ts';
import { sideOf, TUNNELS } from '../model/board.ts';
import type { Deal } from '../model/rules.ts';

/** What a screen reader says is in a cell, followed by the cell's twist if it has one. */
export function withTwist(content: string, deal: Deal, cell: number): string {
  const { board, springs, passengers, tunnels = [] } = deal;
  if (springs?.includes(cell)) return t('flood.cell.spring', { content });
  if (passengers?.includes(cell)) return t('flood.cell.passenger', { content });

  const tunnel = tunnels.find((mouths) => mouths.includes(cell));
  if (!tunnel) return content;
  const exit = tunnel.find((mouth) => mouth !== cell)!;
  return t('flood.cell.tunnel', {
    content,
    letter: TUNNELS[tunnels.indexOf(tunnel)]!,
    row: Math.floor(exit / sideOf(board)) + 1,
    column: (exit % sideOf(board)) + 1,
  });
}
