import { tick } from 'svelte';
import { router, type Context } from '../../shell/router.svelte.ts';

const saved = new Map<string, Context['place']>();

/** Goes up to a page as it was left, for a phone that has no Back. */
export const returnTo = (path: string): void =>
  router.go(path, { replace: true, place: saved.get(path) });

/** Where the player was on a long page. It is kept in the page's history entry, for Back. */
export class Bookmark {
  place: NonNullable<Context['place']>;
  #path: string;
  #context: Context;
  #restored = false;

  constructor(path: string, context: Context) {
    this.#path = path;
    this.#context = context;
    this.place = $state.raw(context.place ?? {});
  }

  move(changes: Context['place']): void {
    this.place = { ...this.place, ...changes };
  }

  /** Call it before a link is followed. */
  save = (): void => {
    const place = { ...this.place, scroll: scrollY };
    saved.set(this.#path, place);
    router.amend(this.#path, { ...this.#context, place });
  };

  /** Call it once the page has its contents. */
  async restore(): Promise<void> {
    if (this.#restored) return;
    this.#restored = true;
    await tick();
    if (this.place.scroll) scrollTo(0, this.place.scroll);
  }
}
