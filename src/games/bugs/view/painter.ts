// The page's side of the worker that paints the canvases.
import { startWorker } from '../../../platform/worker.ts';
import { packBugs } from './packing.ts';
import type { Scene } from './scene.ts';

interface Format {
  /** How many table units the picture is across. */
  units: number;
  /** In device pixels. */
  width: number;
  height: number;
  /** The player asked for less motion. */
  still: boolean;
}

export type Picture = Format & Omit<Scene, 'bugs'> & { bugs: Float64Array };

/** The first order for a canvas hands it over, and the last has no picture. */
export interface Order {
  id: number;
  canvas?: OffscreenCanvas;
  picture?: Picture;
}

/** The running workers by address, each with the `onfail` of every canvas that it paints. */
const workers = new Map<string, { worker: Worker; canvases: Set<() => void> }>();
let lastId = 0;

function start(address: string) {
  const started = { worker: startWorker(address), canvases: new Set<() => void>() };
  started.worker.onerror = (event) => {
    event.preventDefault();
    started.worker.terminate();
    workers.delete(address);
    for (const onfail of started.canvases) onfail();
  };
  workers.set(address, started);
  return started;
}

/** Hands a canvas to a worker. After `onfail` it stays blank, and the next starts a new worker. */
export function painterOf(address: string, element: HTMLCanvasElement, onfail: () => void) {
  const id = ++lastId;
  const { worker, canvases } = workers.get(address) ?? start(address);
  let canvas: OffscreenCanvas | undefined = element.transferControlToOffscreen();
  canvases.add(onfail);

  return {
    show(scene: Scene, format: Format): void {
      const picture = { ...format, ...scene, bugs: packBugs(scene.bugs) };
      worker.postMessage({ id, canvas, picture } satisfies Order, canvas ? [canvas] : []);
      canvas = undefined;
    },

    release(): void {
      canvases.delete(onfail);
      worker.postMessage({ id } satisfies Order);
    },
  };
}
