// What an import does to the settings. Past travel days are part of the streak, so they are merged
// even when the player declines the backup's settings.
import { dateOf } from '../../engine/calendar.ts';
import { keepEarned, streakOf } from '../../engine/streak.ts';
import { kinderOf, weekdaysOn, withChoice, type TravelDays } from '../../engine/travel.ts';
import { now } from '../../platform/clock.ts';
import type { Pace } from '../../platform/pace.ts';
import type { Backup } from '../../storage/backup-file.ts';
import { addPlay, playOfResult, playsOf, type Days } from '../../storage/results/days.ts';
import { MOST_RIDERS, portable, withChanges, type Settings } from '../../storage/settings.ts';
import type { Contents } from '../../storage/whole-store.ts';
import { canonical } from './canonical.ts';

/** The fields that change, each with its whole new value. */
export interface SettingsPlan {
  /** When the backup's settings are declined. */
  declined: Partial<Settings>;
  /** When they are used. Null where that would make no difference. */
  used: Partial<Settings> | null;
  /** The travel days from today on, where using them changes those. */
  weekdays: number[] | null;
}

async function playsIn(pace: Pace, ...all: Contents[]) {
  const days: Days = new Map();
  for (const { results, deleted } of all) {
    await pace.map(results, (result) => addPlay(days, playOfResult(result)));
    await pace.map(deleted, ({ play }) => play && addPlay(days, play));
  }
  return playsOf(days.values());
}

/** Travel days under which neither side's streak is any shorter after the merge. */
async function mergePast(backup: Backup, device: Backup, additions: Contents, pace: Pace) {
  const [own, theirs] = [device.settings.travel ?? [], backup.settings.travel ?? []];
  const ownPlays = await playsIn(pace, device);
  const earned = [streakOf(ownPlays, own, now())];
  earned.push(streakOf(await playsIn(pace, backup), theirs, now()));
  // A device that has never been played on has no past of its own.
  const past = ownPlays.length ? kinderOf(own, theirs) : theirs;
  return keepEarned(earned, await playsIn(pace, device, additions), past, now());
}

/** The weekdays of whichever history has the later choice. */
function laterChoice(own: TravelDays[], theirs: TravelDays[], today: string): number[] {
  const last = theirs.at(-1);
  return last && last.from >= (own.at(-1)?.from ?? '') ? last.weekdays : weekdaysOn(own, today);
}

/**
 * Friends know the player by the id of the install that has been played on more, so a restored phone
 * takes the backup's. Links under any id of either side remain the player's own.
 */
function mergeRiders(backup: Backup, device: Backup & { settings: Settings }) {
  const { rider: theirs = '', otherRiders = [] } = backup.settings;
  const own = device.settings;
  const isKnown = own.otherRiders.includes(theirs);
  const takesOver = theirs && backup.results.length >= device.results.length + Number(isKnown);
  const rider = takesOver ? theirs : own.rider;
  // An install that has never been played on has sent nothing under its id.
  const used = device.results.length + device.saves.length ? [own.rider] : [];
  const all = new Set([...own.otherRiders, ...used, ...otherRiders, theirs]);
  return { rider, otherRiders: [...all].filter((id) => id && id !== rider).slice(-MOST_RIDERS) };
}

export async function planSettings(
  backup: Backup,
  device: Backup & { settings: Settings },
  additions: Contents,
  pace: Pace,
): Promise<SettingsPlan> {
  const own = device.settings;
  const today = dateOf(now());
  const past = await mergePast(backup, device, additions, pace);
  const travelWith = (weekdays: number[]) => withChoice(past, { from: today, weekdays });
  const ownDays = weekdaysOn(own.travel, today);
  const laterDays = laterChoice(own.travel, backup.settings.travel ?? [], today);

  // A trip under way is no preference: it comes along, unless the device is on one of its own.
  const trip = own.trip.ended && backup.settings.trip?.ended === false && backup.settings.trip;
  const kept = {
    ...mergeRiders(backup, device),
    trip: trip && trip.id !== own.trip.id ? trip : own.trip,
  };

  const declined = { ...own, ...kept, travel: travelWith(ownDays) };
  const used = {
    ...withChanges(own, { ...portable(backup.settings), travel: [] }),
    ...kept,
    name: backup.settings.name || own.name,
    travel: travelWith(laterDays),
  };

  const before = new Map(Object.entries(own).map(([field, value]) => [field, canonical(value)]));
  const changesTo = (settings: Settings): Partial<Settings> =>
    Object.fromEntries(
      Object.entries(settings).filter(([field, value]) => canonical(value) !== before.get(field)),
    );
  return {
    declined: changesTo(declined),
    used: canonical(used) === canonical(declined) ? null : changesTo(used),
    weekdays: String(laterDays) === String(ownDays) ? null : laterDays,
  };
}
