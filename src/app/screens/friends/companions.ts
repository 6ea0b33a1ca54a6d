// Friends as the screens list them: one to a person, with the record against each.
import { personOf } from '../../../engine/names.ts';
import { isNameId } from '../../../engine/rider.ts';
import { mergeWeeks } from '../../../storage/friends/friends.ts';
import { NEVER_MET, type HeadToHead } from '../../../storage/friends/meetings.ts';
import { allFriends, allHeadToHeads } from '../../../storage/friends/queries.ts';
import type { Friend } from '../../../storage/records.ts';
import type { Store } from '../../../storage/store.ts';

export interface Companion extends Friend {
  /** Their own id, and that of the name which their links had before they had one. */
  ids: string[];
}

/** A sender who was known by name alone is the one rider who has since sent that name, if any is. */
export function companionsOf(all: readonly Friend[]): Companion[] {
  const kept = all.filter(({ removed }) => !removed).map((one) => ({ ...one, ids: [one.id] }));
  const riders = kept.filter(({ id }) => !id.includes('/'));
  return kept.filter(({ id, name = '', week }) => {
    if (!isNameId(id)) return true;
    const [rider, another] = riders.filter((one) => personOf(one.name ?? '') === personOf(name));
    if (!rider || another) return true;
    rider.ids.push(id);
    const both = mergeWeeks(rider.week, week);
    if (both) rider.week = both;
    return false;
  });
}

export async function readCompanions(
  store: Store,
): Promise<(Companion & { record: HeadToHead })[]> {
  const [all, records] = await Promise.all([allFriends(store), allHeadToHeads(store)]);
  return companionsOf(all).map((companion) => {
    const total = (lead: keyof HeadToHead) =>
      companion.ids.reduce((sum, id) => sum + (records.get(id) ?? NEVER_MET)[lead], 0);
    const record = { ahead: total('ahead'), level: total('level'), behind: total('behind') };
    return { ...companion, record };
  });
}
