<!-- A game's line as a map that climbs from station 1. It opens at the station just played, or else at the train. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { onward, train } from '../../../ui/icons.ts';
  import { prefersStill } from '../../../ui/motion.ts';
  import Header from '../../parts/Header.svelte';
  import { expressPath } from '../../round/origins/express.ts';
  import { router } from '../../shell/router.svelte.ts';
  import { storage } from '../../state/store.svelte.ts';
  import { justPlayed } from './just-played.ts';
  import { progressOf, stationToPlay, type Progress } from './progress.ts';
  import { readProgress } from './read.ts';
  import StarCount from './StarCount.svelte';
  import { byZone, zoneOf } from './stars.ts';
  import Terminus from './Terminus.svelte';
  import Zone from './Zone.svelte';
  import ZoneSign from './ZoneSign.svelte';

  let { entry }: { entry: GameEntry } = $props();

  // The route exists only for a game that has a line.
  const line = $derived(entry.line);

  let progress = $state.raw<Progress>();
  let map = $state<HTMLElement>();

  const current = $derived(progress ? stationToPlay(progress) : 1);
  const currentZone = $derived(zoneOf(current));
  const zones = $derived(byZone(progress?.stars ?? []).map(progressOf));
  const subtitle = $derived(
    progress?.next === null
      ? t('home.line.finished')
      : t('line.where', {
          zone: currentZone + 1,
          zones: line.zones.length,
          name: t(line.zones[currentZone]!.name),
        }),
  );

  $effect(() => {
    void storage.revision;
    void readProgress(entry).then((read) => (progress = read));
  });

  $effect(() => {
    // A finished line opens at its end.
    const target =
      map?.querySelector(`[href="#/${entry.id}/line/${justPlayed.get(entry.id)}"]`) ??
      map?.querySelector('[data-finished]') ??
      map?.querySelector('[aria-current]');
    const show = () => target?.scrollIntoView({ block: 'center' });
    show();
    // Turning the phone changes the map's scale, and so what is in view.
    const portrait = matchMedia('(orientation: portrait)');
    portrait.addEventListener('change', show);
    return () => portrait.removeEventListener('change', show);
  });

  function showZone(index: number) {
    map?.children[index]?.scrollIntoView({
      block: 'end',
      behavior: prefersStill() ? 'auto' : 'smooth',
    });
  }
</script>

<main tabindex="-1">
  <Header
    title={t('line.title', { game: t(entry.name) })}
    {subtitle}
    back={{ label: t('common.mainMenu'), to: entry.id }}
  >
    {#if progress}<StarCount {progress} />{/if}
  </Header>
  {#if progress}
    <div class="panes">
      <div class="side">
        <nav aria-label={t('line.zones')}>
          {#each zones as zone, index (index)}
            <button
              class={['card', { here: index === currentZone }]}
              onclick={() => showZone(index)}
            >
              <ZoneSign {line} {index} progress={zone} />
            </button>
          {/each}
        </nav>
        <button
          class={['button', { 'primary large': progress.next }]}
          onclick={() => router.go(`${entry.id}/line/${current}`)}
        >
          {t('line.play', { number: current })}<Icon path={onward} />
        </button>
        {#if !progress.next}
          <button class="button primary large" onclick={() => router.go(expressPath(entry.id))}>
            {t('express.name')}<Icon path={train} />
          </button>
        {/if}
      </div>
      <div class="map" bind:this={map}>
        {#each zones as zone, index (index)}
          <Zone game={entry.id} {line} {index} progress={zone} {current} />
        {/each}
        <Terminus {progress} />
      </div>
    </div>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template: 'map' minmax(140px, 1fr) 'side' auto / minmax(0, 1fr);
  }
  .map {
    display: flex;
    flex-direction: column-reverse;
    grid-area: map;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scroll-padding-block: var(--space-6);
    contain: size;
  }
  .side {
    z-index: 1;
    display: flex;
    flex-direction: column;
    grid-area: side;
    justify-content: end;
    gap: var(--space-3);
    padding: var(--space-2) var(--gutter) max(var(--space-3), env(safe-area-inset-bottom));
    background: var(--paper);
    box-shadow: var(--shadow-float);
  }
  nav {
    display: none;
  }
  nav button {
    display: flex;
    flex: none;
    padding: var(--space-2) var(--space-3);
  }
  .here {
    box-shadow: inset 0 0 0 2px var(--accent-ink);
  }
  @media (--wide), (--short) {
    .panes {
      grid-template: 'side map' minmax(140px, 1fr) / clamp(220px, 32%, 400px) minmax(0, 1fr);
    }
    .side {
      padding-inline-end: var(--space-3);
    }
    nav {
      display: flex;
      flex: 1;
      flex-direction: column;
      gap: var(--space-2);
      margin-inline: calc(-1 * var(--space-2));
      padding: var(--space-2);
      overflow: auto;
      contain: size;
    }
  }
  @media (--wide) {
    .side {
      padding: var(--space-4) var(--space-5) var(--space-5);
    }
    nav button {
      padding: var(--space-4);
    }
  }
</style>
