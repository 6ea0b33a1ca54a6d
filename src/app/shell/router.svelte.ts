import { tick } from 'svelte';
import { dialogs } from '../../ui/dialogs.svelte.ts';
import type { Restored } from '../round/restore.ts';
import { parseRoute, type Route } from './routes.ts';
import { SessionHistory, type Step } from './session-history.ts';
import { stepsBehind } from './trail.ts';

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
  /** The round that Start has begun, which need not be read back from the store. */
  begun?: Restored;
}

export interface Visit {
  route: Route;
  context: Context;
  intent?: Intent;
  /** Reached by Back. */
  back?: boolean;
}

interface GoOptions {
  /** For leaving a screen that Back should not return to, even if it is a level above. */
  replace?: boolean;
  intent?: Intent;
}

const session = new SessionHistory(onmove);
/** The path that Back has just left, if that is how this screen was reached. */
let backFrom: string | null = null;

const current = () => session.trail.at(-1)!;
/** A trail without the steps of the dialogs that are open at its end. */
const upToScreen = (trail: Step[]) =>
  trail.slice(0, Math.max(1, trail.findLastIndex(({ dialog }) => !dialog) + 1));
/** A path as the address will give it back. */
const encoded = (path: string) => new URL(`#/${path}`, location.href).hash.slice(2);

function visitOf(intent?: Intent): Visit {
  const { path, context } = current();
  return { route: parseRoute(path), context, intent, back: backFrom !== null };
}

let visit = $state.raw(visitOf());

/**
 * Gives each open dialog an entry of its own. Each is made as its dialog opens and never in answer to
 * Back, since Android skips entries that were made with no tap.
 */
function withDialogs(screens: Step[]): Step[] {
  const screen = screens.at(-1)!;
  // A ticket is a dialog with an address of its own, so Back leaves it as it leaves any screen.
  const length = dialogs.count - Number(parseRoute(screen.path).screen === 'result');
  return [...screens, ...Array.from({ length }, () => ({ ...screen, dialog: true }))];
}

/** Waits for the page to settle, since one dialog often gives way to another. */
function followDialogs() {
  void tick().then(() => (session.trail = withDialogs(upToScreen(session.trail))));
}

function onmove(left: Step[]) {
  const { path, dialog } = left.at(-1)!;
  const back = session.trail.length < left.length;
  backFrom = back ? path : null;
  if (!back || current().path !== path) visit = visitOf();
  else if (dialog) dialogs.closeTop();
  // The address bar can leave the same screen twice in a row, and Back must not seem dead.
  else return session.skipBack();
  followDialogs();
}

function open(to: string, { replace, intent, ...context }: Context & GoOptions, tapped: boolean) {
  const path = encoded(to);
  const screens = upToScreen(session.trail).slice(0, replace ? -1 : undefined);
  const trail = [...stepsBehind(screens, path), { path, context }];
  // A visit that began at a link gets Home behind it, once there is a tap to make that entry count.
  if (tapped && trail.every((step) => step.path)) trail.unshift({ path: '', context: {} });
  session.trail = trail;
  backFrom = null;
  visit = visitOf(intent);
}

// Left to the browser, a link would always add to the history.
addEventListener('click', (event) => {
  const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[href^="#/"]');
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || event.defaultPrevented) return;
  event.preventDefault();
  router.go(link.hash.slice(2));
});

export const router = {
  get visit(): Visit {
    return visit;
  },

  /** The address as it is now, which `amend` may have changed since the visit began. */
  get path(): string {
    return current().path;
  },

  /** An effect that lets Back close the open dialogs, one at a time. */
  guardDialogs(): void {
    void dialogs.count;
    followDialogs();
  },

  /** Resolves once the browser's history has caught up, so that it is safe to reload. */
  settled: (): Promise<void> => tick().then(() => session.settled()),

  go(to: string, options: Context & GoOptions = {}): void {
    open(to, options, navigator.userActivation?.isActive ?? false);
  },

  /** Leaves a screen that has nothing to show. If Back came from `to`, it carries on backwards. */
  redirect(to: string): void {
    const passing = backFrom === to;
    open(to, { replace: true }, false);
    if (passing) session.skipBack();
  },

  /** Changes the address or context of the screen that is showing, and leaves it be. */
  amend(to: string, context: Context = current().context): void {
    const screens = upToScreen(session.trail);
    const screen = { path: encoded(to), context };
    const above = session.trail.slice(screens.length).map(() => ({ ...screen, dialog: true }));
    session.trail = [...screens.slice(0, -1), screen, ...above];
  },
};
