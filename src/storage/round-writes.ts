// What each step in a round's life does to the database.
import { unwrap } from 'idb';
import { read } from '../engine/parse.ts';
import { withChallenges } from './challenges.ts';
import { startingWith, transact, type Transaction } from './database.ts';
import type { StoreName } from './layout.ts';
import type { Write } from './outbox.ts';
import { roundSchema, type Round, type Save } from './records.ts';

const only: StoreName[] = ['rounds', 'moves'];

/** Play does not wait for the disk to open a round. Its first move takes it there. */
const OPENING = { only, durability: 'relaxed' } as const;

const isTaken = (error: unknown) => (error as Error | null)?.name === 'ConstraintError';

/** It does not wait for its requests: one that fails aborts the whole transaction. */
export function putRound(transaction: Transaction, { round, log }: Save): void {
  const plain = unwrap(transaction);
  plain.objectStore('rounds').put(round);
  log.forEach((entry, index) =>
    plain.objectStore('moves').put({ ...entry, round: round.id, index }),
  );
}

export const deleteRound = (transaction: Transaction, id: IDBValidKey): Promise<unknown> =>
  Promise.all([
    transaction.objectStore('rounds').delete(IDBKeyRange.only(id)),
    transaction.objectStore('moves').delete(startingWith(id)),
  ]);

export const readRounds = async (transaction: Transaction): Promise<Round[]> =>
  (await transaction.objectStore('rounds').getAll()).flatMap(
    (record) => read(roundSchema, record) ?? [],
  );

/** A round's challenges, with any that another tab has added to the stored round. */
export async function allChallenges(
  transaction: Transaction,
  { id, challenges }: Pick<Round, 'id' | 'challenges'>,
) {
  const stored = read(roundSchema, await transaction.objectStore('rounds').get(id));
  return withChallenges(stored?.challenges ?? [], challenges);
}

/**
 * Stores a round with its log as it stands. `mayBegin` decides, given the rounds that are stored.
 */
export function beginWrite(save: Save, mayBegin: (stored: Round[]) => boolean): Write {
  const snapshot = { round: save.round, log: [...save.log] };
  return {
    save,
    begins: true,
    apply: (connection) =>
      transact(
        connection,
        async (transaction) => {
          if (!mayBegin(await readRounds(transaction))) return false;
          putRound(transaction, snapshot);
          transaction.commit?.();
          return true;
        },
        OPENING,
      ),
  };
}

/** Stores a change to the round's own record, unless the round has ended in the meantime. */
export function headerWrite({ round, log }: Save): Write {
  const { length } = log;
  return {
    apply: (connection) =>
      transact(
        connection,
        async (transaction) => {
          const stored = await transaction.objectStore('rounds').get(round.id);
          if (!stored) return true;
          const challenges = await allChallenges(transaction, round);
          // A round that its game has migrated must not be left with its old log.
          const migrated = stored.rulesVersion !== round.rulesVersion;
          putRound(transaction, {
            round: { ...round, challenges, repeat: round.repeat || stored.repeat === true },
            log: migrated ? log.slice(0, length) : [],
          });
          return true;
        },
        OPENING,
      ),
  };
}

/**
 * Stores the last entry of the log. It is added with no read before it and committed at once, since
 * either wait loses moves in a crash. `add` refuses an index that another tab has taken.
 */
export function moveWrite(save: Save): Write {
  const index = save.log.length - 1;
  const move = { ...save.log.at(-1)!, round: save.round.id, index };
  const undo: Write['undo'] = (connection) => connection.delete('moves', [move.round, index]);
  return {
    save,
    undo,
    async apply(connection) {
      try {
        const [, stillOpen] = await transact(
          connection,
          async (transaction) => {
            const adding = transaction.objectStore('moves').add(move);
            const checking = transaction.objectStore('rounds').getKey(move.round);
            transaction.commit?.();
            return Promise.all([adding, checking]);
          },
          { only },
        );
        if (!stillOpen) await undo(connection);
        return Boolean(stillOpen);
      } catch (error) {
        if (!isTaken(error)) throw error;
        // It may be this very move, from a try whose answer was lost with the connection.
        const there = await connection.get('moves', [move.round, index]);
        return JSON.stringify(there) === JSON.stringify(move);
      }
    },
  };
}

/**
 * Removes a round, and runs `record` in the same transaction. Ending takes the next index as a move
 * would, so a tab that is behind cannot end a round that has moved on.
 */
export function endWrite(save: Save, record?: (transaction: Transaction) => Promise<void>): Write {
  const end = { action: null, activeMs: 0, round: save.round.id, index: save.log.length };
  return {
    save,
    ends: true,
    apply: (connection) =>
      transact(connection, async (transaction) => {
        await transaction.objectStore('moves').add(end);
        await record?.(transaction);
        await deleteRound(transaction, end.round);
        return true;
      }).catch((error: unknown) => (isTaken(error) ? false : Promise.reject(error))),
  };
}
