// What each lesson says, when it is given, and which bug it points at.
import type { MessageKey } from '../../../messages/phrase.ts';
import { swattable } from '../model/blows.ts';
import { isPest, litTicks, type Bug } from '../model/bug.ts';
import { creatures } from '../model/creatures.ts';
import { lessons, SECOND, type Deal, type Lesson } from '../model/deal.ts';
import { hasSwatter, isOver, waveOf, type State } from '../model/state.ts';
import { distance } from '../model/table.ts';
import { twists, type Twist } from '../model/twists.ts';
import { castOf, debutOf } from '../model/waves.ts';

export const sentences = {
  tap: 'bugs.lesson.tap',
  huddle: 'bugs.lesson.huddle',
  beetle: 'bugs.lesson.beetle',
  fly: 'bugs.lesson.fly',
  marcher: 'bugs.lesson.marcher',
  butterfly: 'bugs.lesson.butterfly',
  thief: 'bugs.lesson.thief',
  firefly: 'bugs.lesson.firefly',
  caterpillar: 'bugs.lesson.caterpillar',
  swatter: 'bugs.lesson.swatter',
  queen: 'bugs.lesson.queen',
} as const satisfies Record<Lesson, MessageKey>;

/** The swatter is introduced once it has been earned, when what matters is its use. */
export const introOf = (twist: Twist): MessageKey =>
  twist === 'swatter' ? 'bugs.lesson.swat' : sentences[twist];

/** A deal's creatures and swatter. */
export function twistsOf(deal: Deal) {
  const cast: string[] = castOf(deal);
  return twists
    .filter((id) => cast.includes(id) || (id === 'swatter' && deal.swatter))
    .map((id) => ({ id, intro: introOf(id), onSight: true }));
}

export interface Meeting {
  twist: Twist;
  /** The creature that is met. The swatter has none. */
  bug?: Bug;
}

/** A bug this many units from its door is wholly on the table, with the ring around it. */
const IN_SIGHT = 64;

/** A firefly has just lit up, or is about to fade, within this many ticks of the dark. */
const DIM_TICKS = 12;

function isInSight(bug: Bug): boolean {
  const { lit = Infinity } = creatures[bug.kind].glow ?? {};
  const left = litTicks(bug);
  return distance(bug, bug.door) >= IN_SIGHT && left >= DIM_TICKS && left <= lit - DIM_TICKS;
}

/** The first of these twists that can be shown now. The swatter waits for a use. */
export function meetingAt(state: State, unmet: readonly Twist[]): Meeting | undefined {
  for (const twist of unmet) {
    const bug = state.bugs.find((bug) => bug.kind === twist && isInSight(bug));
    if (bug) return { twist, bug };
    if (twist === 'swatter' && hasSwatter(state) && swattable(state).length > 1) return { twist };
  }
}

/** A station's sentence, for as long as what it is about is on the table or still to come. */
export function stationLesson(state: State) {
  const { lesson, waves } = state.deal;
  if (!lesson || waves.type !== 'composed' || isOver(state)) return undefined;
  if (lesson === 'swatter' && hasSwatter(state)) return introOf(lesson);
  if (lesson === 'tap' || lesson === 'huddle' || lesson === 'swatter') return sentences[lesson];
  const coming = waves.arrivals.slice(state.next?.number ?? Infinity).map(([, kind]) => kind);
  const present = [...state.bugs, ...state.followers].map(({ kind }) => kind);
  return [...coming, ...present].includes(lesson) ? sentences[lesson] : undefined;
}

/** How long a swarm's newcomer has its sentence shown. */
const DEBUT_TICKS = 5 * SECOND;

/** The pointer goes once the player has squashed this many bugs. */
const LEARNED = 2;

/** The lesson about the creature that has just joined a swarm, if one has. */
export function debutLesson(state: State): Lesson | undefined {
  const { waves } = state.deal;
  if (waves.type !== 'swarm' || state.tick % (waves.rush + waves.lull) >= DEBUT_TICKS) return;
  return lessons.find((lesson) => lesson === debutOf(waves, waveOf(state)!));
}

/** The bug that the deal's lesson points at now. The swatter's lesson points at its button instead. */
export function pupilOf({ deal: { lesson }, bugs, kills }: State): Bug | undefined {
  if (lesson === 'tap' || lesson === 'huddle') return kills < LEARNED ? bugs[0] : undefined;
  const bug = bugs.find(({ kind }) => kind === lesson);
  if (!bug) return undefined;
  if (!isPest(bug)) return bug.id === 0 ? bug : undefined;
  const { flinch } = creatures[bug.kind];
  return (flinch?.guarded ? bug.wounds < flinch.every : kills < LEARNED) ? bug : undefined;
}
