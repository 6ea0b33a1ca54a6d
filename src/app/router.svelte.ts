import { tick } from 'svelte';
import { dialogs } from '../ui/dialogs.svelte.ts';
import { parseRoute, type Route } from './routes.ts';

/** What a screen is told about how it was reached. It survives a reload. */
export interface Context {
  /** The game whose menu or board it was opened from. */
  from?: string;
  /** Opened during play. */
  paused?: boolean;
  variant?: string;
  /** The result to point out on a leaderboard. */
  result?: string;
  /** The round that this page of the history has shown. */
  round?: string;
  /** Where the player was on Progress or in a game's history. */
  place?: {
    scroll?: number;
    month?: string;
    date?: string;
    shown?: Record<string, number | undefined>;
  };
}

/** Start or Continue was just pressed, perhaps by a shortcut. It does not survive a reload. */
export interface Intent {
  key?: string;
}

export interface Visit {
  route: Route;
  context: Context;
  intent?: Intent;
  /** Reached by Back. */
  back?: boolean;
}

interface HistoryEntry {
  depth: number;
  context: Context;
  /** Pushed when a dialog opened, so that Back has something to take away. */
  guard?: boolean;
}

const currentPath = () => location.hash.replace(/^#\/?/, '');

let entry: HistoryEntry = { depth: -1, context: {} };
let path = currentPath();
/** The path that Back has just left, if that is how this screen was reached. */
let backFrom: string | null = null;

function write(next: HistoryEntry, how: 'pushState' | 'replaceState', to = currentPath()) {
  entry = next;
  history[how](entry, '', `#/${to}`);
}

/** Takes in the browser's current entry, and numbers it if a link or the address bar made it. */
function adopt() {
  const state = history.state as HistoryEntry | null;
  entry = state?.context ? state : { depth: entry.depth + 1, context: {} };
  if (entry !== state) history.replaceState(entry, '');
}

adopt();
let visit = $state.raw<Visit>({ route: parseRoute(path), context: entry.context });

function show(intent?: Intent) {
  path = currentPath();
  visit = { route: parseRoute(path), context: entry.context, intent, back: backFrom !== null };
}

/** A ticket is a dialog with an address of its own, so Back leaves it as it leaves any screen. */
const closableDialogs = () => dialogs.count - Number(parseRoute(path).screen === 'result');

function guardDialogs() {
  if (closableDialogs() < 1 || entry.guard) return;
  write({ ...entry, depth: entry.depth + 1, guard: true }, 'pushState');
}

addEventListener('popstate', () => {
  const left = entry;
  adopt();
  const back = entry.depth < left.depth;
  backFrom = back ? path : null;
  if (!back || currentPath() !== path) return show();
  if (closableDialogs() > 0) {
    dialogs.closeTop();
    void tick().then(guardDialogs);
  } else {
    // The same screen twice in a row, as a closed dialog or Pause leaves it: Back must not seem dead.
    history.back();
  }
});

export const router = {
  get visit(): Visit {
    return visit;
  },

  /** The address as it is now, which `amend` may have changed since the visit began. */
  get path(): string {
    return path;
  },

  guardDialogs,

  /** `replace` is for leaving a screen that Back should not return to. */
  go(to: string, { replace = false, intent, ...context }: Context & GoOptions = {}): void {
    const how = replace || entry.guard ? 'replaceState' : 'pushState';
    write({ depth: entry.depth + Number(how === 'pushState'), context }, how, to);
    backFrom = null;
    show(intent);
  },

  /** Leaves a screen that has nothing to show. If Back came from `to`, it carries on backwards. */
  redirect(to: string): void {
    const passing = backFrom === to;
    router.go(to, { replace: true });
    if (passing) history.back();
  },

  /** Changes the address or context of the screen that is showing, and leaves it be. */
  amend(to: string, context = entry.context): void {
    // Under a new address, a dialog's entry is no longer a copy of the one below it.
    write({ ...entry, context, guard: entry.guard && to === path }, 'replaceState', to);
    path = currentPath();
  },
};

interface GoOptions {
  replace?: boolean;
  intent?: Intent;
}
