// The page's side of the worker that paints tables.
import { startWorker } from '../../../platform/worker.ts';
import { packBugs } from './packing.ts';
import type { Scene } from './scene.ts';
import address from './worker.ts?worker&url';

export interface Format {
  /** How many table units the picture is across. */
  units: number;
  /** In device pixels. */
  width: number;
  height: number;
  /** The player asked for less motion. */
  still: boolean;
}

export type Picture = Format & Omit<Scene, 'bugs'> & { bugs: Float64Array };

/** A table's first order brings its canvas, and its last has no picture. */
export interface Order {
  id: number;
  canvas?: OffscreenCanvas;
  picture?: Picture;
}

let worker: Worker | undefined;
let lastId = 0;
/** What to tell each table in the page, should the worker fail. */
const tables = new Set<() => void>();

function start(): Worker {
  const started = startWorker(address);
  started.onerror = (event) => {
    event.preventDefault();
    started.terminate();
    worker = undefined;
    for (const onfail of tables) onfail();
  };
  return started;
}

/** Hands a canvas over to the worker. After `onfail` it is dead, and the next starts a new worker. */
export function painterOf(element: HTMLCanvasElement, onfail: () => void) {
  const id = ++lastId;
  const mine = (worker ??= start());
  let canvas: OffscreenCanvas | undefined = element.transferControlToOffscreen();
  tables.add(onfail);

  return {
    show(scene: Scene, format: Format): void {
      const picture = { ...format, ...scene, bugs: packBugs(scene.bugs) };
      mine.postMessage({ id, canvas, picture } satisfies Order, canvas ? [canvas] : []);
      canvas = undefined;
    },

    release(): void {
      tables.delete(onfail);
      mine.postMessage({ id } satisfies Order);
    },
  };
}
