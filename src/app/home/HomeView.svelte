<!--
  Home, drawn from its data. The build draws it without data into the HTML, so whatever arrives
  later has its room kept for it, or goes at the very end: nothing may move after the first paint.
-->
<script lang="ts">
  import { isFree } from '../../engine/origin.ts';
  import { t } from '../../messages/t.ts';
  import type { Round } from '../../storage/records.ts';
  import Icon from '../../ui/Icon.svelte';
  import { chart, info, link, sliders } from '../../ui/icons.ts';
  import { catalogue } from '../catalogue.ts';
  import type { Ride } from '../ride/state.ts';
  import GameCard from './GameCard.svelte';
  import type { Summary } from './summary.ts';
  import Today from './Today.svelte';
  import WayButton from './WayButton.svelte';
  import { mainWay, wayToLeftOver, type Way } from './ways.ts';

  interface Props {
    summary?: Summary | null;
    /** Whether the app can be played offline. */
    note?: string;
    oninstall?: () => void;
    onchallenge?: () => void;
    ongo?: (way: Way) => void;
    onride?: (ride: Ride) => void;
    onremove?: (round: Round) => void;
  }
  let { summary = null, note, oninstall, onchallenge, ongo, onride, onremove }: Props = $props();

  const pages = [
    { path: 'progress', label: 'home.title.progress', icon: chart },
    { path: 'settings', label: 'home.title.settings', icon: sliders },
    { path: 'about', label: 'home.title.about', icon: info },
  ] as const;

  const unfinished = $derived(summary?.rounds.filter((round) => !isFree(round)) ?? []);
  // With no paused round, the main button leads there.
  const leftOver = $derived(summary?.rounds.length ? wayToLeftOver(summary) : null);
  const anyUnfinished = $derived(unfinished.length > 0 || leftOver !== null);

  // The list comes last, and a first visit has none. If it fails to load, the menus have its rounds.
  let Unfinished = $state.raw<typeof import('./Unfinished.svelte').default>();
  $effect(() => {
    if (anyUnfinished)
      import('./Unfinished.svelte').then(
        (list) => (Unfinished = list.default),
        () => {},
      );
  });
</script>

<main tabindex="-1">
  <header>
    <h1>{t('core.title.app')}</h1>
    <nav aria-label={t('home.more')}>
      <button
        class="button icon"
        title={t('home.challenge')}
        aria-label={t('home.challenge')}
        onclick={onchallenge}
      >
        <Icon path={link} />
      </button>
      {#each pages as { path, label, icon } (path)}
        <a class="button icon" href="#/{path}" title={t(label)} aria-label={t(label)}>
          <Icon path={icon} />
        </a>
      {/each}
    </nav>
  </header>

  <div class="today"><Today ride={summary?.ride} streak={summary?.streak} {onride} /></div>

  <div class="games">
    <ul>
      {#each catalogue as game, index (game.id)}
        <li><GameCard {game} summary={summary?.games[index]} /></li>
      {/each}
    </ul>
    <div class="offline">
      <p role="status">{note}</p>
      {#if oninstall}<button class="button quiet" onclick={oninstall}>
          {t('home.install')}
        </button>{/if}
    </div>
    {#if Unfinished && anyUnfinished}
      <Unfinished rounds={unfinished} ride={leftOver} {ongo} {onremove} />
    {/if}
  </div>

  <div class="foot">
    {#if summary}<WayButton way={mainWay(summary)} primary {ongo} />{/if}
  </div>
</main>

<style>
  main {
    --card-height: clamp(78px, 20svh - 90px, 96px);
    --inset: calc(var(--card-height) / 4 - 11px);
    --gap: clamp(var(--space-2), 1.1svh, var(--space-4));
    display: grid;
    grid-template: 'header' auto 'today' auto 'games' 1fr 'foot' auto / minmax(0, 1fr);
    inline-size: min(100%, 560px);
    min-block-size: 100svh;
    margin-inline: auto;
    padding: env(safe-area-inset-top) var(--gutter) 0;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    grid-area: header;
    align-items: center;
    justify-content: space-between;
    padding-block: var(--gap) var(--space-1);
  }
  h1 {
    font: var(--font-title);
    font-size: clamp(var(--text-xl), 8vw, calc(1.15 * var(--text-2xl)));
  }
  nav {
    display: flex;
    margin-inline-end: calc(-1 * var(--space-2));
  }
  .today {
    display: grid;
    grid-area: today;
    margin-block-end: var(--gap);
  }
  .games {
    grid-area: games;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .offline {
    display: flex;
    align-items: center;
    min-block-size: var(--tap);
    padding-inline-start: var(--space-1);
  }
  .offline p {
    flex: 1;
    color: var(--muted);
    font: var(--font-caption);
  }
  .offline button {
    color: var(--ink);
    text-decoration: underline;
  }
  .foot {
    position: sticky;
    inset-block-end: 0;
    display: flex;
    grid-area: foot;
    min-block-size: 3.5rem;
    margin-inline: calc(-1 * var(--gutter));
    padding: var(--space-2) var(--gutter) max(var(--space-3), env(safe-area-inset-bottom));
    background: linear-gradient(transparent, var(--paper) var(--space-4));
    box-sizing: content-box;
  }
  @media (forced-colors: active) {
    .foot {
      background: Canvas;
    }
  }
  @media (--landscape) and (min-width: 35em) {
    main {
      grid-template:
        'header games' auto 'today games' auto 'foot games' 1fr / minmax(18.5rem, 1fr)
        minmax(0, 1fr);
      column-gap: clamp(var(--space-3), 4vw - 12px, 56px);
      inline-size: min(100%, 1120px);
    }
    .games {
      padding-block-start: var(--gap);
    }
    .foot {
      position: static;
      align-self: start;
      margin: 0;
      padding: 0;
      background: none;
    }
  }
  @media (--wide) and (--landscape) {
    main {
      --card-height: clamp(78px, 20svh - 44px, 116px);
      --gap: var(--space-3);
      --top: max(0px, 50svh - 2.5 * var(--card-height) - 56px);
      padding: var(--top) var(--space-6) 0;
    }
    .today {
      min-block-size: calc(3 * var(--card-height) + 2 * var(--gap));
    }
    header {
      align-content: end;
      min-block-size: calc(var(--card-height) + 2 * var(--gap));
      padding-block: 0 var(--space-4);
    }
    .foot {
      min-block-size: var(--card-height);
    }
    .foot > :global(.button.primary) {
      padding-inline: var(--space-5);
      font: var(--font-title);
    }
    .foot :global(.button small) {
      font: var(--font-body);
    }
  }
  @media (--wide) and (--portrait) {
    main {
      --card-height: clamp(96px, 33svh - 266px, 17vw);
      --gap: var(--space-4);
      --gutter: var(--space-6);
      inline-size: 100%;
      padding-block-start: var(--space-5);
    }
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    li:first-child {
      grid-column: 1 / -1;
    }
    .foot {
      min-block-size: 5rem;
      padding-block-end: var(--space-6);
    }
  }
  @media (--wide) {
    h1 {
      font: var(--font-display);
    }
  }
</style>
