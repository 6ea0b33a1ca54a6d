// The record against each friend: one meeting for each deal, ride or duel that both have finished,
// and a running total of them, so that no screen has to read the meetings themselves.
import * as v from 'valibot';
import { read } from '../../engine/parse.ts';
import { whole } from '../../engine/schema.ts';
import { startingWith, type Transaction } from '../database.ts';
import { meetingSchema, type Lead, type Meeting } from '../records.ts';

export type HeadToHead = Record<Lead, number>;

export const NEVER_MET: HeadToHead = { ahead: 0, level: 0, behind: 0 };

export const headToHeadSchema = v.object({ ahead: whole(), level: whole(), behind: whole() });

async function countAgain(transaction: Transaction, friend: string): Promise<HeadToHead> {
  const total = { ...NEVER_MET };
  for (const record of await transaction.objectStore('meetings').getAll(startingWith(friend))) {
    const meeting = read(meetingSchema, record);
    if (meeting) total[meeting.lead]++;
  }
  return total;
}

/** Adds a meeting, in place of any on the same contest. */
export async function putMeeting(transaction: Transaction, meeting: Meeting): Promise<void> {
  const { friend, on, lead } = meeting;
  const meetings = transaction.objectStore('meetings');
  const totals = transaction.objectStore('headToHeads');
  const [before, stored] = await Promise.all([meetings.get([friend, on]), totals.get(friend)]);
  if (before?.lead === lead) return;
  await meetings.put(meeting);
  const known = !before && read(headToHeadSchema, stored);
  const total = known
    ? { ...known, [lead]: known[lead] + 1 }
    : await countAgain(transaction, friend);
  await totals.put(total, friend);
}
