<!--
  Home, drawn from its data. The build draws it without data into the HTML, so whatever arrives
  later has its room kept for it, or goes at the very end: nothing may move after the first paint.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../messages/t.ts';
  import type { Round } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { chart, info, link, people, sliders, train } from '../../../ui/icons.ts';
  import { TRIP_PATH } from '../../round/express/trip.ts';
  import { isFreePlay } from '../../round/origins/free.ts';
  import { catalogue } from '../../shell/catalogue.ts';
  import Cards from './Cards.svelte';
  import GameCard from './GameCard.svelte';
  import type { Summary } from './summary.ts';
  import Tile from './Tile.svelte';
  import Today from './Today.svelte';
  import Unfinished from './Unfinished.svelte';
  import WayButton from './WayButton.svelte';
  import { mainWay, otherRides, type Way } from './ways.ts';

  interface Props {
    summary?: Summary | null;
    livery?: string;
    /** Whether the app can be played offline. */
    note?: string;
    oninstall?: () => void;
    onchallenge?: () => void;
    ongo?: (way: Way) => void;
    onremove?: (round: Round) => void;
    /** What goes at the very end. */
    children?: Snippet;
  }
  let {
    summary = null,
    livery,
    note,
    oninstall,
    onchallenge,
    ongo,
    onremove,
    children,
  }: Props = $props();

  const pages = [
    { path: 'progress', label: 'title.progress', icon: chart },
    { path: 'settings', label: 'title.settings', icon: sliders },
    { path: 'about', label: 'title.about', icon: info },
  ] as const;

  const main = $derived(summary && mainWay(summary));
  const unfinished = $derived(summary?.rounds.filter((round) => !isFreePlay(round)) ?? []);
  const rides = $derived(summary && main ? otherRides(summary, main) : []);
</script>

<main tabindex="-1">
  <header>
    <h1>{t('title.app')}</h1>
    <nav aria-label={t('home.more')}>
      <!-- In the build's picture the links work, and this cannot yet. -->
      <button
        class="button icon"
        title={t('home.challenge')}
        aria-label={t('home.challenge')}
        inert={!onchallenge}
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

  <div class="today">
    <Today {summary} {main} {livery} {ongo} />
    <div class="tiles">
      <Tile path={TRIP_PATH} icon={train} name={t('express.name')} note={t('home.express.note')} />
      <Tile
        path="friends"
        icon={people}
        name={t('home.friends')}
        note={summary?.standing
          ? t('home.friends.place', summary.standing)
          : t('home.friends.note')}
      />
      <Cards album={summary?.album} />
    </div>
  </div>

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
    {#if unfinished.length || rides.length}
      <Unfinished rounds={unfinished} {rides} {ongo} {onremove} />
    {/if}
    {@render children?.()}
  </div>

  <div class="foot">
    {#if main}<WayButton way={main} primary {ongo} />{/if}
  </div>
</main>

<style>
  main {
    --card-height: clamp(74px, 20svh - 98px, 96px);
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
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: var(--gap);
    margin-block-end: var(--gap);
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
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
      align-self: start;
      margin: 0;
      padding: 0 0 var(--space-2);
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
