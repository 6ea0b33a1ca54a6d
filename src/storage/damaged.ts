import { hash } from '../engine/hash.ts';
import { transact, type Transaction } from './database.ts';
import type { Outbox } from './outbox.ts';
import type { Damaged } from './records.ts';

/** What could not be read, and the game that it belongs to where that much is legible. */
export interface Damage {
  /** `moves` are the last of a round's log. The round goes on without them. */
  kind: 'round' | 'moves' | 'result' | 'ride' | 'friend' | 'tally' | 'settings';
  game?: unknown;
}

/** Any stored value as text. IndexedDB can hold cycles and big integers, which JSON cannot. */
function textOf(value: unknown): string {
  const seen = new Set<unknown>();
  const plain = (_: string, part: unknown) => {
    if (typeof part === 'bigint') return String(part);
    if (typeof part !== 'object' || part === null) return part;
    return seen.has(part) ? '(repeated)' : (seen.add(part), part);
  };
  try {
    return JSON.stringify(value, plain) ?? '';
  } catch {
    return '(nested too deeply to copy)';
  }
}

/** Records that cannot be read are moved here, never deleted: a later version may make use of them. */
export class Quarantine {
  /** Those set aside by this page, for a backup made before they could be stored. */
  readonly recent = new Map<string, Damaged>();

  #outbox: Outbox;
  #announce: (damage: Damage) => void;

  constructor(outbox: Outbox, announce: (damage: Damage) => void) {
    this.#outbox = outbox;
    this.#announce = announce;
  }

  /** Keeps `value` aside, and in the same transaction has `remove` take it from where it was. */
  keep(damage: Damage, value: unknown, remove?: (transaction: Transaction) => Promise<unknown>) {
    const text = textOf(value);
    const record = { id: `${damage.kind}/${hash(text)}-${text.length}`, what: damage.kind, text };
    this.#announce(damage);
    this.recent.set(record.id, record);
    this.#outbox.send({
      apply: (connection) =>
        transact(connection, async (transaction) => {
          await transaction.objectStore('damaged').put(record);
          await remove?.(transaction);
          return true;
        }),
    });
  }
}
