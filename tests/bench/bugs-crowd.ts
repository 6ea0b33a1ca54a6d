// Bundled and run in a blank page: the whole work of a frame, on a table of 100 bugs.
import { brushOf } from '../../src/games/bugs/board/painting/brush.ts';
import { packBugs, unpackBugs } from '../../src/games/bugs/board/painting/packing.ts';
import { paint } from '../../src/games/bugs/board/painting/paint.ts';
import { Picnic } from '../../src/games/bugs/board/painting/picnic.ts';
import { spritesAt } from '../../src/games/bugs/board/painting/sprites.ts';
import { Playhead } from '../../src/games/bugs/board/playhead.ts';
import { newBug } from '../../src/games/bugs/model/bug.ts';
import { bugKinds, picnicKinds } from '../../src/games/bugs/model/creatures.ts';
import { dealLevel } from '../../src/games/bugs/model/levels.ts';
import { rules } from '../../src/games/bugs/model/rules.ts';

const CROWD = 100;
const FRAMES = 60;
const DENSITY = 2;

const pen = new OffscreenCanvas(400 * DENSITY, 600 * DENSITY).getContext('2d');
const brush = brushOf(pen, spritesAt(DENSITY), false);
const commoners = bugKinds.filter((kind) => kind !== 'queen');

const crowds = {
  swarm: (id) => picnicKinds[id % picnicKinds.length],
  wild: (id) => (id === 0 ? 'queen' : commoners[id % commoners.length]),
};

/** A second of frames: the mean ms of the page's work, and of the worker's with its pixels drawn. */
export function timeFrames(level: keyof typeof crowds) {
  const bugs = Array.from({ length: CROWD }, (_, id) => ({
    ...newBug(id, crowds[level](id), { x: 25 + ((id * 37) % 350), y: 25 + ((id * 13) % 60) }),
    age: (id * 29) % 120,
  }));
  const round = {
    state: { ...rules.start(dealLevel(level, 1)), bugs, born: CROWD, next: null },
    act: (action) => Boolean((round.state = rules.step(round.state, action))),
  };
  const picnic = new Picnic(new Playhead(round));

  // Each part is timed over all the frames at once, since the page's clock is coarse.
  const start = performance.now();
  const pictures = Array.from({ length: FRAMES }, () => {
    const scene = picnic.advance(1000 / 60, false);
    return { ...scene, bugs: packBugs(scene.bugs) };
  });
  const page = performance.now() - start;
  for (const picture of pictures) {
    paint(brush, { ...picture, bugs: unpackBugs(picture.bugs) });
    // This makes the canvas carry out what it has been asked to draw.
    pen.canvas.transferToImageBitmap().close();
  }
  return { page: page / FRAMES, worker: (performance.now() - start - page) / FRAMES };
}
