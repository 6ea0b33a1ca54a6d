import { cue } from '../../../platform/feedback.ts';
import { bugsUnder, lettering } from '../aim.ts';
import { waveAt, type Bug } from '../levels.ts';
import type { Playhead } from '../playhead.ts';
import { BITE, isSwarm, multiplier, speedOf, worth } from '../rules.ts';
import { distance, nearestFood, WIDTH, type Food, type Point } from '../table.ts';
import { banner, type Mark, type Scene, type Walker } from './scene.ts';

const LIFE_MS = { splat: 2000, words: 900, bite: 450, ripple: 400 };
const STRIDE_MS = { ant: 200, ladybug: 340, bee: 135 };

/** A food is threatened when a bug is this near it in time. */
const WARNING_SECONDS = 1.1;

/** A bug that changes its mind is about two-thirds through the turn after this long. */
const TURN_MS = 70;

/** Turns the table into scenes, and taps and letters into moves, judged against the last scene. */
export class Picnic {
  #playhead: Playhead;
  #letterOf: (bug: Bug) => string;
  /** Milliseconds played, which marks and legs keep time by. */
  #now = 0;
  #marks: { mark: Mark; born: number }[] = [];
  #drawn: (Bug & Walker)[] = [];

  constructor(playhead: Playhead) {
    this.#playhead = playhead;
    this.#letterOf = lettering(playhead.state.deal.seed);
  }

  /** Lets time pass, and returns the scene that the caller must now draw. */
  advance(ms: number, lettered: boolean): Scene {
    this.#playhead.follow();
    const before = this.#playhead.state;
    this.#playhead.advance(ms);
    this.#now += ms;
    const { state } = this.#playhead;

    for (const [index, { kind, x, y, eaten }] of state.foods.entries()) {
      if (!eaten || before.foods[index]!.eaten) continue;
      this.#add({ type: 'bite', kind, x, y });
      cue('bad');
    }
    if (isSwarm(state) && waveAt(state.tick) > waveAt(before.tick)) {
      this.#add(banner(`Wave ${waveAt(state.tick)}`, 52));
    }

    const angles = new Map(this.#drawn.map(({ id, angle }) => [id, angle]));
    const turn = 1 - Math.exp(-ms / TURN_MS);
    const threatened = new Set<Food>();
    this.#drawn = this.#playhead.bugs().map((bug) => {
      const { id, kind, x, y } = bug;
      const target = nearestFood(state.foods, bug);
      const reach = BITE + speedOf(state, bug) * WARNING_SECONDS;
      if (target && distance(bug, target) < reach) threatened.add(target);
      const heading = target ? Math.atan2(x - target.x, target.y - y) : (angles.get(id) ?? 0);
      const last = angles.get(id) ?? heading;
      const angle = last + turn * Math.atan2(Math.sin(heading - last), Math.cos(heading - last));
      const strides = this.#now / STRIDE_MS[kind] + id * 0.37;
      return { id, kind, x, y, angle, strides, letter: lettered ? this.#letterOf(bug) : undefined };
    });

    this.#marks = this.#marks.filter(({ mark, born }) => this.#now - born < LIFE_MS[mark.type]);
    return {
      foods: state.foods,
      threatened: [...threatened],
      bugs: this.#drawn,
      marks: this.#marks.map(({ mark, born }) => ({
        mark,
        age: (this.#now - born) / LIFE_MS[mark.type],
      })),
      tremble: Math.sin(this.#now / 28),
    };
  }

  /** How long nothing will move for. */
  quietMs(): number {
    return this.#marks.length > 0 ? 0 : this.#playhead.quietMs();
  }

  tap(place: Point): void {
    this.#strike(bugsUnder(this.#drawn, place), place);
  }

  type(letter: string): void {
    const wearers = this.#drawn.filter((bug) => bug.letter === letter);
    this.#strike(wearers, { x: WIDTH / 2, y: 140 });
  }

  #strike(targets: readonly (Bug & Walker)[], place: Point): void {
    const before = this.#playhead.state;
    // Two fingers can land on one bug between frames: the second neither scores nor misses.
    const hit = targets.filter((target) => before.bugs.some(({ id }) => id === target.id));
    if (targets.length === 0 && this.#playhead.act({ type: 'miss' })) {
      this.#add({ type: 'ripple', ...place });
      cue(multiplier(before) > 1 ? 'bad' : 'tap');
    }
    if (!hit[0] || !this.#playhead.act({ type: 'squash', ids: hit.map(({ id }) => id) })) return;

    for (const bug of hit) {
      const { kind, x, y, angle } = bug;
      this.#add({ type: 'splat', kind, x, y, angle });
      this.#add({ type: 'words', text: `+${worth(before, bug)}`, size: 26, x, y: y - 16 });
    }
    const reached = multiplier(this.#playhead.state);
    const raised = reached > multiplier(before);
    if (raised) this.#add(banner(`×${reached}`, 52, 270));
    cue(raised ? 'great' : 'good', reached - 1);
  }

  #add(mark: Mark): void {
    this.#marks.push({ mark, born: this.#now });
  }
}
