// For each fault in docs/reliability.md: its protections, how to take each out, and the test that
// must then fail.
import type { Patch } from '../support/copy.ts';

export interface Removal {
  /** The file of tests/e2e/faults that holds the test, which also names the fault. */
  fault: string;
  protection: string;
  /** Part of the test's name. */
  test: string;
  patches: Patch[];
}

const database = 'src/storage/database.ts';
const outbox = 'src/storage/outbox.ts';
const rounds = 'src/storage/rounds.ts';
const writes = 'src/storage/round-writes.ts';
const serviceWorker = 'src/platform/sw.ts';
const app = 'src/app/App.svelte';
const saveMove = 'this.#send(save, moveWrite(save));';

export const removals: Removal[] = [
  {
    fault: 'crash',
    protection: 'A move is written as it is made',
    test: 'Flood: a move outlives a crash',
    patches: [
      [rounds, saveMove, 'setTimeout((write) => this.#send(save, write), 5000, moveWrite(save));'],
    ],
  },
  {
    fault: 'crash',
    protection: 'Its transaction is committed at once',
    test: 'never runs another task',
    patches: [[writes, /transaction\.commit\?\.\(\);/g, '']],
  },
  {
    fault: 'crash',
    protection: 'Tap Tap Bug saves its clock twice a second',
    test: 'at most a second of its clock',
    patches: [['src/games/bugs/playhead.ts', 'SECOND / 2', 'SECOND * 30']],
  },
  {
    fault: 'kill',
    protection: 'Saving does not wait for the page to be hidden',
    test: 'Flood: a move that is 100 ms old',
    patches: [
      [
        rounds,
        saveMove,
        'const write = moveWrite(save); addEventListener("pagehide", () => this.#send(save, write));',
      ],
    ],
  },
  {
    fault: 'ending',
    protection: 'One transaction ends the round and stores its result',
    test: 'Flood: crashes before, while and after',
    patches: [
      [writes, 'await record?.(transaction);', 'if (record) void transact(connection, record);'],
    ],
  },
  {
    fault: 'tabs',
    protection: 'A move cannot replace another',
    test: 'Flood: a tab that is behind catches up',
    patches: [[writes, '.add(move)', '.put(move)']],
  },
  {
    fault: 'tabs',
    protection: 'An ending waits for the moves before it',
    test: 'cannot finish the round over the newer save',
    patches: [[outbox, ' || write.ends', '']],
  },
  {
    fault: 'tabs',
    protection: 'Stored moves are not replayed over an import',
    test: 'an import has replaced',
    patches: [['src/app/round/running.svelte.ts', '(refused || !mine.length) && ', '']],
  },
  {
    fault: 'damage',
    protection: 'A damaged record is copied before it is removed',
    test: 'Flood: a damaged save',
    patches: [
      ['src/storage/damaged.ts', "await transaction.objectStore('damaged').put(record);", ''],
    ],
  },
  {
    fault: 'damage',
    protection: 'Results are checked as they are read',
    test: 'a damaged best result',
    patches: [['src/storage/results.ts', 'this.parse(record);', 'record;']],
  },
  {
    fault: 'damage',
    protection: 'Settings are checked as they are read',
    test: 'settings with one bad value',
    patches: [['src/storage/settings.ts', 'read<unknown>(schema, value[field])', 'value[field]']],
  },
  {
    fault: 'no-storage',
    protection: 'A round that is not stored is read from memory',
    test: 'Flood: with storage blocked',
    patches: [[rounds, 'rounds.set(id, save.round);', ';']],
  },
  {
    fault: 'no-storage',
    protection: 'Refused writes are tried again',
    test: 'Flood: with storage full',
    patches: [[outbox, /RETRY_MS = \d+/, 'RETRY_MS = 1e9']],
  },
  {
    fault: 'connection',
    protection: 'A connection that fails is replaced',
    test: 'Flood: a lost connection',
    patches: [[database, 'if (this.connection) this.close();', '']],
  },
  {
    fault: 'connection',
    protection: 'A cleared database gets the round back',
    test: 'Flood: a round in play is stored again',
    patches: [[database, 'this.oncreate();', '']],
  },
  {
    fault: 'update',
    protection: 'A tab in play is not reloaded',
    test: 'Flood: a new version waits',
    patches: [[app, '!offline.outdated || playing', '!offline.outdated']],
  },
  {
    fault: 'update',
    protection: 'The files of the version before are kept',
    test: 'still finds its solver',
    patches: [[serviceWorker, 'index === previous || ', '']],
  },
  {
    fault: 'network',
    protection: 'Ready is claimed only once all files are stored',
    test: 'waits for the last file',
    patches: [
      [
        'src/platform/offline.svelte.ts',
        "if (!event && current.active?.state === 'activated')",
        '',
      ],
    ],
  },
  {
    fault: 'network',
    protection: 'A version installs whole or not at all',
    test: 'an update that is cut off',
    patches: [
      [serviceWorker, 'event.waitUntil(storeAll())', 'event.waitUntil(storeAll().catch(() => {}))'],
    ],
  },
  {
    fault: 'network',
    protection: 'A failed chunk offers another try',
    test: 'Flood: a chunk that fails to load',
    patches: [[app, "() => show('failed')", '() => {}']],
  },
  {
    fault: 'versions',
    protection: 'Opening a database that is held times out',
    test: 'Flood: a database that an old tab holds',
    patches: [[database, /(OPEN|STALL)_MS = \d+/g, '$1_MS = 1e9']],
  },
  {
    fault: 'versions',
    protection: 'A round under newer rules is not taken for damage',
    test: 'Flood: a round saved under newer rules',
    patches: [['src/app/round/saves.ts', 'if (error instanceof NewerRules) throw error;', '']],
  },
  {
    fault: 'breakage',
    protection: 'A screen has a stand-in for when it throws',
    test: 'Flood: a screen that throws',
    patches: [[app, /\{#snippet failed[^]*?\{\/snippet\}/, '']],
  },
  {
    fault: 'breakage',
    protection: 'A silent worker is replaced',
    test: 'dies without a word',
    patches: [['src/platform/worker.ts', 'setTimeout(fail, SILENCE_MS)', 'undefined']],
  },
  {
    fault: 'clock',
    protection: 'Time played is read from the monotonic clock',
    test: 'Flood: time played ignores',
    patches: [['src/app/round/stopwatch.ts', /performance\.now/g, 'Date.now']],
  },
];
