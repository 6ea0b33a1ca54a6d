<!--
  Home as a picture of its data. The build draws it with none into the HTML, so whatever arrives
  later has its room kept for it, or goes at the very end: nothing may move after the first paint.
-->
<script lang="ts">
  import { t } from '../../messages/t.ts';
  import type { Round } from '../../storage/records.ts';
  import Icon from '../../ui/Icon.svelte';
  import { bin, chart, info, link, play, sliders } from '../../ui/icons.ts';
  import { findGame } from '../catalogue.ts';
  import { roundLabel } from '../format.ts';
  import Line from './Line.svelte';
  import type { Summary } from './summary.ts';

  interface Props {
    summary?: Summary | null;
    note?: string;
    oninstall?: () => void;
    onchallenge?: () => void;
    oncontinue?: (round: Round) => void;
    onremove?: (round: Round) => void;
  }
  let { summary = null, note, oninstall, onchallenge, oncontinue, onremove }: Props = $props();

  const last = $derived(summary?.rounds[0]);
  const unfinished = $derived(summary?.rounds.filter(({ origin }) => origin.kind !== 'free') ?? []);
</script>

{#snippet resume(round: Round, verb: string, primary: boolean)}
  {const game = $derived(findGame(round.game)!)}
  <button
    class={['button resume', { primary }]}
    style="--accent: {game.colour}"
    onclick={() => oncontinue?.(round)}
  >
    <Icon path={primary ? play : game.icon} />
    <span>{verb} <small>{t(game.name)} · <bdi>{roundLabel(game, round)}</bdi></small></span>
  </button>
{/snippet}

<main tabindex="-1">
  <header>
    <h1>Fivestop</h1>
    <p class="muted">Five small games for the ride.</p>
    {#if oninstall}<button class="button" onclick={oninstall}>Install</button>{/if}
  </header>

  <Line {summary} />

  <div class="foot">
    <div class="next">
      {#if last}
        {@render resume(last, 'Continue', true)}
      {:else}
        <p class="muted">{summary ? 'Pick a stop. Every move is saved.' : ''}</p>
      {/if}
    </div>
    <nav aria-label="More">
      <button class="button quiet" onclick={onchallenge}>
        <Icon path={link} />Open a challenge
      </button>
      <a class="button quiet" href="#/progress"><Icon path={chart} />Progress</a>
      <a class="button quiet" href="#/settings"><Icon path={sliders} />Settings</a>
      <a class="button quiet" href="#/about"><Icon path={info} />About</a>
    </nav>
    <p class="note" role="status">{note}</p>
  </div>

  {#if unfinished.length}
    <section class="stack">
      <h2>Unfinished</h2>
      {#each unfinished as round (round.id)}
        {const game = $derived(findGame(round.game)!)}
        <div class="row">
          {@render resume(round, 'Resume', false)}
          <button
            class="button"
            aria-label="Remove {t(game.name)}, {roundLabel(game, round)}"
            onclick={() => onremove?.(round)}
          >
            <Icon path={bin} />
          </button>
        </div>
      {/each}
    </section>
  {/if}
</main>

<style>
  main {
    --stop: clamp(62px, 20vh - 74px, 112px);
    --side: max(14px, env(safe-area-inset-left), env(safe-area-inset-right));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(4px, 4vh - 20px, 24px) 40px;
    width: min(100%, 520px);
    margin-inline: auto;
    padding: calc(env(safe-area-inset-top) + clamp(8px, 8vh - 38px, 72px)) var(--side)
      env(safe-area-inset-bottom);
  }
  header {
    position: relative;
    padding-left: 3px;
  }
  h1 {
    font-size: min(clamp(2.25rem, 6vh, 3.25rem), 17vw);
    line-height: 1.05;
    letter-spacing: -0.01em;
  }
  header .button {
    position: absolute;
    top: 0;
    right: 0;
    min-height: 44px;
    font:
      700 14px system-ui,
      sans-serif;
  }
  .next {
    display: grid;
    min-height: 3.75rem;
  }
  .next p {
    display: grid;
    place-items: center;
    padding-inline: 8px;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
  }
  .resume {
    flex: 1;
    justify-content: start;
    gap: 14px;
    min-width: 0;
    min-height: 3.5rem;
    text-align: start;
  }
  .resume span {
    min-width: 0;
  }
  .resume:not(.primary) > :global(svg) {
    color: var(--accent-ink);
  }
  small {
    display: block;
    overflow: hidden;
    font:
      0.8125rem/1.3 system-ui,
      sans-serif;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    margin-top: 6px;
  }
  nav .button.quiet {
    flex: auto;
    flex-direction: column;
    gap: 3px;
    padding-inline: 2px;
    font-size: 0.75rem;
  }
  .note {
    min-height: 1.75rem;
    padding-top: 4px;
    color: var(--muted);
    font-size: 0.75rem;
    text-align: center;
  }
  section {
    grid-column: 1 / -1;
    padding-bottom: 20px;
  }
  .row {
    display: flex;
    gap: 8px;
  }
  @media (orientation: landscape) and (min-width: 35em) {
    main {
      --stop: clamp(56px, 20vh - 12px, 120px);
      grid-template: auto 1fr / minmax(0, 5fr) minmax(0, 6fr);
      column-gap: 5vw;
      width: min(100%, 1000px);
      padding-top: max(12px, 50vh - 340px);
    }
    header {
      padding-top: 2vh;
    }
    main > :global(.line) {
      grid-area: 1 / 2 / 3;
    }
    .foot {
      align-self: end;
    }
    /* Short of room, only the button's long name wraps. */
    nav {
      flex-wrap: nowrap;
      align-items: start;
    }
    nav a.button.quiet {
      flex-shrink: 0;
    }
  }
</style>
