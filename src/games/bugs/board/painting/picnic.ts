import { t } from '../../../../messages/t.ts';
import { cue } from '../../../../platform/feedback.ts';
import { bugsUnder, bugsWearing, lettering } from '../../model/aim.ts';
import { swattable } from '../../model/blows.ts';
import { isGuarded, isPest, type Bug } from '../../model/bug.ts';
import {
  foodLeft,
  hasSwatter,
  HITS_PER_STEP,
  isOver,
  multiplier,
  waveOf,
  worth,
  type State,
} from '../../model/state.ts';
import { HEIGHT, WIDTH, type Point } from '../../model/table.ts';
import type { Playhead } from '../playhead.ts';
import { banner, type Mark, type Scene } from './scene.ts';
import { threatenedFoods, walkerOf, type Drawn } from './walkers.ts';

const LIFE_MS: Record<Mark['type'], number> = {
  splat: 2000,
  words: 900,
  flight: 800,
  cheer: 850,
  swat: 550,
  rescue: 500,
  bite: 450,
  ripple: 400,
  spark: 240,
};

/** A run's notes rise for five hits, and then start again one note higher, up to this many times. */
const MOST_RISES = 4;
const noteOf = ({ streak }: State) =>
  (streak % HITS_PER_STEP) + Math.min(MOST_RISES, Math.floor(streak / HITS_PER_STEP));

/** Turns the table into scenes, and taps and letters into moves, judged against the last scene. */
export class Picnic {
  /** The bugs of the last scene. */
  drawn: readonly Drawn[] = [];
  #playhead: Playhead;
  #letterOf: (bug: Pick<Bug, 'id'>) => string;
  /** Milliseconds played, which marks keep time by. */
  #now = 0;
  #marks: { mark: Mark; born: number }[] = [];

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
    this.#noteChanges(before);
    const { state } = this.#playhead;

    const angles = new Map(this.drawn.map(({ id, angle }) => [id, angle]));
    this.drawn = this.#playhead
      .bugs()
      .map((bug) =>
        walkerOf(state, bug, angles.get(bug.id), ms, lettered ? this.#letterOf(bug) : undefined),
      );
    this.#marks = this.#marks.filter(({ mark, born }) => this.#now - born < LIFE_MS[mark.type]);
    return {
      foods: state.foods,
      threatened: isOver(state) ? [] : threatenedFoods(state),
      bugs: this.drawn,
      marks: this.#marks.map(({ mark, born }) => ({
        mark,
        age: (this.#now - born) / LIFE_MS[mark.type],
      })),
      tremble: Math.sin(this.#now / 28),
    };
  }

  /** How long nothing will move for: for ever, once the round is over and its marks have faded. */
  quietMs(): number {
    if (this.#marks.length > 0) return 0;
    return isOver(this.#playhead.state) ? Infinity : this.#playhead.quietMs();
  }

  tap(place: Point): void {
    this.#strike(bugsUnder(this.drawn, place), place);
  }

  type(letter: string): void {
    this.#strike(bugsWearing(this.drawn, this.#letterOf, letter), { x: WIDTH / 2, y: 140 });
  }

  swat(): void {
    const before = this.#playhead.state;
    if (!this.#playhead.act({ type: 'swat' })) return;
    this.#add({ type: 'swat', x: WIDTH / 2, y: HEIGHT / 2 - 30 });
    this.#noteBlows(before, swattable(before));
    cue('great', noteOf(before));
  }

  #strike(targets: readonly Drawn[], place: Point): void {
    const before = this.#playhead.state;
    // Two fingers can land on one bug between frames. The second neither scores nor misses, and
    // nor does a tap on the queen's guard.
    const hit = before.bugs.filter(
      (bug) => !isGuarded(bug) && targets.some(({ id }) => id === bug.id),
    );
    if (targets.length === 0 && this.#playhead.act({ type: 'miss' })) {
      this.#add({ type: 'ripple', ...place });
      const costly = multiplier(before) > 1 || before.charge > this.#playhead.state.charge;
      cue(costly ? 'bad' : 'tap');
    }
    if (!hit[0] || !this.#playhead.act({ type: 'squash', ids: hit.map(({ id }) => id) })) return;

    const { state } = this.#playhead;
    this.#noteBlows(before, hit);
    const rewarded =
      multiplier(state) > multiplier(before) || hasSwatter(state) > hasSwatter(before);
    if (hit.every(isPest)) cue(rewarded ? 'great' : 'good', noteOf(before));
  }

  /** Marks what a move did to each of the bugs that it hit. */
  #noteBlows(before: State, hit: readonly Bug[]): void {
    const { state } = this.#playhead;
    for (const bug of hit) {
      const { kind, load } = bug;
      const { x, y, angle = 0 } = { ...bug, ...this.drawn.find(({ id }) => id === bug.id) };
      if (state.bugs.some(({ id }) => id === bug.id)) {
        this.#add({ type: 'spark', x: x + 14 * Math.sin(this.#now), y: y - 14 });
      } else if (!isPest(bug)) {
        this.#add({ type: 'flight', kind, x, y, angle });
        this.#add({
          type: 'words',
          text: t('bugs.table.startled'),
          size: 28,
          bad: true,
          x,
          y: y + 84,
        });
      } else {
        const text = t('bugs.table.points', { points: worth(before, bug) });
        this.#add({ type: 'splat', kind, x, y, angle });
        this.#add({ type: 'words', text, size: 26, x, y: y - 16 });
        const food = load === null ? undefined : state.foods[load];
        if (food) this.#add({ type: 'rescue', kind: food.kind, x, y, to: food });
      }
    }
    if (multiplier(state) > multiplier(before)) {
      this.#add(banner(t('bugs.times', { multiplier: multiplier(state) }), 52, 270));
    }
    this.#noteChanges(before);
  }

  /** Marks what has happened to the foods, the wave and the round since `before`. */
  #noteChanges(before: State): void {
    const { state } = this.#playhead;
    for (const [index, { kind, x, y, eaten }] of state.foods.entries()) {
      const was = before.foods[index]!;
      if (!eaten || was.eaten) continue;
      // A stolen food is lost at the edge, with its thief.
      const place = before.bugs.find(({ load }) => load === index) ?? { x, y };
      this.#add({ type: 'bite', kind, x: place.x, y: place.y });
      cue('bad');
    }
    const wave = waveOf(state);
    if (wave !== null && wave !== waveOf(before)) this.#add(banner(t('bugs.wave', { wave }), 52));
    if (!isOver(state) || isOver(before)) return;

    const saved = state.foods.filter(({ eaten }) => !eaten);
    for (const { x, y } of saved) this.#add({ type: 'cheer', x, y });
    const text = t(foodLeft(state) ? 'bugs.table.saved' : 'bugs.table.eaten');
    this.#add({ type: 'words', text, size: 60, bad: !foodLeft(state), x: WIDTH / 2, y: 200 });
  }

  #add(mark: Mark): void {
    this.#marks.push({ mark, born: this.#now });
  }
}
