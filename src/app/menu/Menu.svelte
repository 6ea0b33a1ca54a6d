<script lang="ts">
  import { onDestroy } from 'svelte';
  import { completeOptions, type Problem } from '../../engine/game.ts';
  import { t } from '../../messages/t.ts';
  import { plainKey } from '../../ui/input/keys.ts';
  import { isFree, placeOf } from '../../engine/origin.ts';
  import type { Round } from '../../storage/records.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { dialogs } from '../../ui/dialogs.svelte.ts';
  import { focusScreen } from '../../ui/focus.ts';
  import type { GameEntry, GameModule } from '../../ui/game-module.ts';
  import Icon from '../../ui/Icon.svelte';
  import { chart, close, play, sliders } from '../../ui/icons.ts';
  import { roundLabel } from '../format.ts';
  import Message from '../parts/Message.svelte';
  import Page from '../parts/Page.svelte';
  import { shortcutOf } from '../play/shortcuts.ts';
  import { failureText } from '../play/words.ts';
  import { router, type Intent } from '../router.svelte.ts';
  import { beginRound, dealAfresh } from '../round/saves.ts';
  import { settings } from '../settings.svelte.ts';
  import { storage } from '../store.svelte.ts';
  import OptionFields from './OptionFields.svelte';
  import { findProblem, trimmed } from './options.ts';
  import { discardRound, hasMovedIn, pausedRounds } from './paused.ts';
  import Showcase from './Showcase.svelte';

  let { entry, game }: { entry: GameEntry; game: GameModule } = $props();

  /** Null until read. The buttons wait for it, so that none moves from under a thumb. */
  let paused = $state.raw<Round[] | null>(null);
  let problem = $state.raw<Problem | null>(null);
  let asking = $state.raw<'start' | 'quit' | null>(null);
  let dealing = $state.raw(false);
  let left = false;
  onDestroy(() => (left = true));

  const options = $derived(completeOptions(game, settings.current.options[entry.id]));
  const variant = $derived(game.variantOfOptions(options));
  const last = $derived(paused?.[0]);
  const own = $derived(paused?.find(isFree));

  $effect(() => {
    void storage.revision;
    void refresh();
  });

  async function refresh() {
    paused = await pausedRounds(entry.id, game);
  }

  function choose(key: string, value: string) {
    problem = null;
    settings.setOptions(entry.id, { ...options, [key]: value });
  }

  function askToStart(event: Event) {
    event.preventDefault();
    problem = findProblem(game, trimmed(options));
    if (problem || dealing) return;
    if (own) asking = 'start';
    else void start();
  }

  async function start() {
    const chosen = trimmed(options);
    const replaced = own;
    dealing = true;
    try {
      // The paused round goes only once there is another to take its place.
      const deal = await dealAfresh(game, chosen);
      if (left) return;
      if (replaced) await discardRound(game, replaced);
      await beginRound(game, {
        game: entry.id,
        origin: { kind: 'free' },
        challenges: [],
        deal,
        options: chosen,
      });
      if (!left) router.go(`${entry.id}/play`, { intent: {} });
    } catch (error) {
      problem = { message: failureText(error) };
    } finally {
      dealing = false;
    }
  }

  async function askToQuit(round: Round) {
    if (await hasMovedIn(game, round)) asking = 'quit';
    else if (!left) await quit(round);
  }

  async function quit(round: Round) {
    await discardRound(game, round);
    focusScreen();
    await refresh();
  }

  const resume = (round: Round, intent: Intent = {}) => router.go(placeOf(round), { intent });
  const open = (path: string) => router.go(path, { from: entry.id, variant: variant ?? undefined });

  function onkeydown(event: KeyboardEvent) {
    const key = plainKey(event);
    if (!key || !last || dialogs.count || !settings.current.shortcuts) return;
    if (key === 'c') resume(last);
    else if (shortcutOf(game, key)) resume(last, { key });
  }
</script>

<svelte:window {onkeydown} />

<Page title={t(entry.name)} subtitle={t(entry.tagline)} icon={entry.icon}>
  {#if paused}
    <form onsubmit={askToStart}>
      <div class="top stack">
        {#if last}
          <div class="pair">
            <button type="button" class="button primary big" onclick={() => resume(last)}>
              <Icon path={play} />
              <span>Continue <small><bdi>{roundLabel(entry, last)}</bdi></small></span>
            </button>
            <button type="button" class="button" onclick={() => askToQuit(last)}>
              <Icon path={close} size={18} />Quit game
            </button>
          </div>
          {#if own && own !== last}
            <button type="button" class="button" onclick={() => resume(own)}>
              <Icon path={play} size={18} />Resume your own game
            </button>
          {/if}
        {/if}
        <OptionFields {game} {options} {problem} onchange={choose} />
      </div>

      <Showcase {entry} {game} {options} {variant} />

      <div class="bottom stack">
        <button class={['button big', { primary: !last }]} aria-busy={dealing}>
          <Icon path={play} />Start
        </button>
        <div class="pair">
          <button type="button" class="button" onclick={() => open(`${entry.id}/scores`)}>
            <Icon path={chart} size={18} />Best scores
          </button>
          <button type="button" class="button" onclick={() => open('settings')}>
            <Icon path={sliders} size={18} />Settings
          </button>
        </div>
        <nav aria-label="More">
          <button type="button" class="button quiet" onclick={() => open(`${entry.id}/rules`)}>
            Rules
          </button>
          <button type="button" class="button quiet" onclick={() => open(`${entry.id}/controls`)}>
            Controls
          </button>
          <button type="button" class="button quiet" onclick={() => open('about')}>About</button>
          <button type="button" class="button quiet" onclick={() => router.go('')}>
            All games
          </button>
        </nav>
      </div>
    </form>
  {/if}
</Page>

{#if problem && !problem.field}
  <Message title="Before you start" onclose={() => (problem = null)}>
    <p>{t(problem.message)}</p>
  </Message>
{:else if asking === 'start' && own}
  <Confirm
    title="Start a new game?"
    message="It replaces your own paused game ({roundLabel(entry, own)}), which records no result."
    action="Start"
    onconfirm={start}
    onclose={() => (asking = null)}
  />
{:else if asking === 'quit' && last}
  <Confirm
    title="Quit this game?"
    message="This game ({roundLabel(entry, last)}) ends here, and no result is recorded."
    action="Quit game"
    onconfirm={() => quit(last)}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  form {
    display: grid;
    flex: 1;
    grid-template: 'top' auto 'best' 1fr 'bottom' auto / minmax(0, 1fr);
  }
  .top {
    grid-area: top;
    align-content: start;
  }
  .bottom {
    grid-area: bottom;
    align-content: start;
    gap: 8px;
  }
  .pair,
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  nav {
    gap: 0;
  }
  nav .button {
    flex: auto;
    padding-inline: 2px;
  }
  .button:not(.quiet) {
    justify-content: start;
    gap: 6px;
    padding-inline: 10px 2px;
    text-align: start;
  }
  .pair .button {
    flex: 1 1 7.5rem;
    min-height: clamp(48px, 7vh, 60px);
    font-size: 1rem;
  }
  .button.big {
    min-height: clamp(54px, 8.5vh, 72px);
    font-size: 1.375rem;
  }
  .pair .button.big {
    flex-grow: 3;
    flex-basis: 9.5rem;
    font-size: 1.25rem;
  }
  .big span {
    min-width: 0;
  }
  small {
    display: block;
    overflow: hidden;
    font:
      0.75rem/1.3 system-ui,
      sans-serif;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-busy='true'] {
    cursor: progress;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    form {
      /* The sign and the buttons take 16rem, so these stay on screen however long the options run. */
      grid-template:
        'top best' minmax(min-content, calc(100svh - 16rem)) 'top bottom' 1fr
        / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 16px;
    }
  }
</style>
