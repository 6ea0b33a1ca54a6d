// When a lesson is given, and which bug it points at.
import { isPest, type Bug } from '../bug.ts';
import { creatures } from '../creatures.ts';
import { lessons, SECOND, type Lesson } from '../deal.ts';
import { waveOf, type State } from '../state.ts';
import { debutOf } from '../waves.ts';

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
