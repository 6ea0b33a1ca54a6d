// What the player calls each friend.
import { friendIdOf, type Sender } from '../../engine/rider.ts';
import { allFriends } from '../../storage/friends/queries.ts';
import type { Friend } from '../../storage/records.ts';
import { store } from './store.svelte.ts';

let known = $state.raw<readonly Friend[]>([]);

export const friends = {
  /** As last read, those who were removed included. */
  get all(): readonly Friend[] {
    return known;
  },
  async refresh(): Promise<void> {
    known = await allFriends(store);
  },
  find(sender: Sender): Friend | undefined {
    const id = friendIdOf(sender);
    return known.find((friend) => friend.id === id);
  },
  /** Empty for a sender who has never given a name, and has been given none. */
  nameOf(sender: Sender): string {
    const { nickname, name } = friends.find(sender) ?? {};
    return nickname || name || sender.name;
  },
};
