import * as v from 'valibot';
import type { Schema } from '../../../../engine/parse.ts';
import { nameSchema, whole } from '../../../../engine/schema.ts';
import { SEATS } from '../../../../engine/seats.ts';
import { isLand, sideOf } from '../board.ts';
import { DUEL_MODES, DUEL_SIDES } from './modes.ts';
import { colourOf, cornerOf, type Duel } from './rules.ts';

const seat = v.picklist(SEATS);

function isSound({ variant, board, players, code }: Duel): boolean {
  const hasItsSeats =
    variant === 'link'
      ? code && !players
      : players && (players[1] === null) !== (variant === 'two');
  return (
    Boolean(hasItsSeats) &&
    DUEL_SIDES.some((side) => side === sideOf(board)) &&
    SEATS.every((one) => isLand(board, cornerOf(board, one))) &&
    colourOf(board, 0) !== colourOf(board, 1)
  );
}

export const duelSchema: Schema<Duel> = v.pipe(
  v.object({
    variant: v.picklist(DUEL_MODES),
    board: v.pipe(v.string(), v.regex(/^[.0-5]{1,100}$/)),
    starter: seat,
    players: v.exactOptional(v.strictTuple([nameSchema, v.nullable(nameSchema)])),
    headStart: v.exactOptional(v.object({ seat, moves: whole(1, 4) })),
    code: v.exactOptional(nameSchema),
  }),
  v.check((duel: Duel) => isSound(duel)),
);
