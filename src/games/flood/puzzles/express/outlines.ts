// Draws a figure on a grid, at some size and in some proportions, as a board of one colour.
import { shuffled, type Random } from '../../../../engine/random.ts';
import { isFlooded, landOf, WATER, type Board } from '../../model/board.ts';
import { readChart } from '../../model/chart.ts';
import { hasWaterInTheWay } from '../../model/twists.ts';
import { FIGURES, type Figure } from './figures.ts';

type Point = [x: number, y: number];

/** Beyond this, a cell is too small for a thumb. */
const MAX_SIDE = 12;
/** Where a cell is probed, along each of its sides. Most probes inside the figure make it land. */
const PROBES = [1 / 6, 1 / 2, 5 / 6];

const polygonsOf = ({ half }: Figure): Point[][] =>
  half
    .split(' | ')
    .map((points) => points.split(' ').map((xy) => xy.split(',').map(Number) as Point));

/** A point is inside if a line from it to the right crosses an odd number of edges. */
function isInside(polygons: Point[][], x: number, y: number): boolean {
  let inside = false;
  for (const points of polygons) {
    for (const [at, [fromX, fromY]] of points.entries()) {
      const [toX, toY] = points.at(at - 1)!;
      const spans = fromY > y !== toY > y;
      if (spans && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)) inside = !inside;
    }
  }
  return inside;
}

/** `sag` moves the figure's waist down, and `bulge` moves what is between its axis and its edge out. */
function draw(figure: Figure, width: number, height: number, sag: number, bulge: number) {
  const polygons = polygonsOf(figure);
  const bend = (share: number, by: number) => share - by * share * (1 - share);

  function isLand(column: number, row: number) {
    let hits = 0;
    for (const across of PROBES) {
      const x = 10 * bend(Math.abs((2 * (column + across)) / width - 1), bulge);
      for (const down of PROBES) {
        if (isInside(polygons, x, 20 * bend((row + down) / height, sag))) hits++;
      }
    }
    return 2 * hits > PROBES.length * PROBES.length;
  }

  return Array.from({ length: height }, (_, row) => {
    const left = Array.from({ length: Math.ceil(width / 2) }, (_, column) => isLand(column, row));
    return [...left, ...left.slice(0, width >> 1).reverse()];
  });
}

/** A quarter turn, clockwise. */
const turned = (rows: boolean[][]) =>
  rows[0]!.map((_, at) => rows.map((row) => row[at]!).reverse());

/** The land alone, in the middle of the least square that holds it. */
function boardOf(rows: boolean[][]): Board {
  const cropped = (lines: boolean[][]) => turned(lines.filter((line) => line.includes(true)));
  const upright = turned(turned(cropped(cropped(rows))));
  const chart = upright.map((row) => row.map((land) => (land ? '#' : WATER)).join('')).join(' ');
  return readChart(chart).join('').replaceAll('#', '0');
}

function drawAt(figure: Figure, side: number, random: Random): Board {
  // A width that differs by two stays in the middle of its square.
  const narrow = side >= figure.least + 2 && random(0, 2) === 0;
  const squat = !narrow && side > figure.least && random(0, 2) === 0;
  const [sag, bulge] = [random(-25, 25) / 100, random(-25, 25) / 100];
  let rows = draw(figure, narrow ? side - 2 : side, squat ? side - 1 : side, sag, bulge);
  const turns = { upright: 0, sideways: 1 + 2 * random(0, 1), anywhere: random(0, 3) };
  for (let turn = turns[figure.points ?? 'upright']; turn > 0; turn--) rows = turned(rows);
  return boardOf(rows);
}

/**
 * An outline with about this many cells, all in one piece. An island has a bay or a lake to go
 * round. Any other is as open as a square, and now and then is one.
 */
export function outlineOf(cells: number, island: boolean, random: Random): Board {
  const squareSide = Math.round(Math.sqrt(cells));
  if (!island && random(0, 9) === 0) return '0'.repeat(squareSide * squareSide);
  const misfit = (board: Board) => Math.abs(landOf(board).length - cells) / cells;
  let nearest: Board | undefined;
  for (const figure of shuffled<Figure>(Object.values(FIGURES), random)) {
    // A figure covers about two thirds of its square.
    const side = Math.min(MAX_SIDE, Math.round(Math.sqrt((cells * random(125, 175)) / 100)));
    const board = drawAt(figure, Math.max(side, figure.least), random);
    if (hasWaterInTheWay(board) !== island || !isFlooded(board)) continue;
    if (misfit(board) <= 0.2) return board;
    if (!nearest || misfit(board) < misfit(nearest)) nearest = board;
  }
  return nearest!;
}
