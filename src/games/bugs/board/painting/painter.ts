// The page's side of the worker that paints the canvases.
import { failureOf } from '../../../../platform/worker.ts';
import { packBugs } from './packing.ts';
import address from './paint-worker.ts?worker&url';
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

/** The worker, with the `onfail` of every canvas that it paints. */
let running: { worker: Worker; canvases: Set<(error: Error) => void> } | undefined;
let lastId = 0;

function start() {
  const worker = new Worker(address, { type: 'module' });
  const canvases = new Set<(error: Error) => void>();
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    running = undefined;
    for (const onfail of canvases) onfail(failureOf(event));
  };
  return { worker, canvases };
}

/** Hands a canvas to the worker. After `onfail` it stays blank, and the next starts a new worker. */
export function painterOf(element: HTMLCanvasElement, onfail: (error: Error) => void) {
  const id = ++lastId;
  const { worker, canvases } = (running ??= start());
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
