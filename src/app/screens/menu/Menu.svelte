<!-- A game's main menu. It reads what the player has going, and lays out the parts. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { GameModule } from '../../../engine/contract/module.ts';
  import type { Rating } from '../../../engine/rating.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import Header from '../../parts/Header.svelte';
  import { dailyPath } from '../../round/origins/daily.ts';
  import { isFreePlay } from '../../round/origins/free.ts';
  import { today } from '../../state/now.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { storage, store } from '../../state/store.svelte.ts';
  import type { Progress } from '../line/progress.ts';
  import { readProgress } from '../line/read.ts';
  import MoreLinks from './MoreLinks.svelte';
  import NewGame from './NewGame.svelte';
  import { shownOptions } from './options.ts';
  import { readPaused, type Paused } from './paused.ts';
  import Resume from './Resume.svelte';
  import Showcase from './Showcase.svelte';
  import Ways from './Ways.svelte';

  let { entry, game }: { entry: GameEntry; game: GameModule } = $props();

  /** The buttons wait until this has been read, so that none moves from under a thumb. */
  let stored = $state.raw<{ paused: Paused; line?: Progress; rating: Rating; daily?: Result }>();

  const options = $derived(shownOptions(game, settings.current.options[entry.id]));
  const variant = $derived(game.variantOfOptions(options));

  $effect(() => {
    void storage.revision;
    void refresh();
  });

  async function refresh() {
    const [paused, line, { rating }, daily] = await Promise.all([
      readPaused(entry.id, game),
      readProgress(entry),
      store.attempts.standing(entry.id),
      store.results.firstAt(dailyPath(entry.id, today())),
    ]);
    stored = { paused, line, rating, daily: daily ?? undefined };
  }
</script>

<main tabindex="-1">
  <Header
    title={t(entry.name)}
    subtitle={t(entry.tagline)}
    back={{ label: t('common.allGames'), to: '' }}
    icon={entry.icon}
  />
  {#if stored}
    {const { paused, line, rating, daily } = $derived(stored)}
    {const { rounds } = $derived(paused)}
    <div class="panes">
      <Showcase {entry} {game} {options} {variant} {paused} />
      <div class="going">
        {#if rounds.length}<Resume {entry} {game} {rounds} onquit={refresh} />{/if}
        <Ways {entry} {line} {rating} {daily} />
      </div>
      <div class="fresh">
        <h2>{t('menu.free')}</h2>
        <NewGame {entry} {game} {options} own={rounds.find(isFreePlay)} primary={!rounds.length} />
        <MoreLinks game={entry.id} {variant} />
      </div>
    </div>
  {/if}
</main>

<style>
  main {
    --width: 560px;
    --side: max(var(--gutter), 50% - var(--width) / 2);
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template: 'showcase' 1fr 'going' auto 'fresh' auto / minmax(0, 1fr);
    padding: var(--space-1) var(--side) env(safe-area-inset-bottom);
  }
  .going,
  .fresh {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .going {
    grid-area: going;
    padding-block-end: var(--space-3);
  }
  .fresh {
    grid-area: fresh;
  }
  h2 {
    margin-block-end: calc(-1 * var(--space-1));
    font: var(--font-subheading);
  }
  @media (--short) and (min-width: 34em) {
    main {
      --width: 800px;
    }
    .panes {
      grid-template:
        'showcase fresh' minmax(0, 1fr) 'going fresh' auto
        / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: var(--space-4);
      min-block-size: 16rem;
      contain: size;
    }
    /* Long options scroll by themselves, so that the line and the daily stay in view. */
    .fresh {
      justify-content: safe end;
      margin-inline: -6px;
      padding: var(--space-1) 6px 0;
      overflow-y: auto;
      scroll-padding-block-end: 4.5rem;
    }
  }
  @media (--wide) {
    main {
      --width: min(1040px, 100vw - 2 * var(--space-6));
    }
    .panes {
      grid-template: 'showcase showcase' 1fr 'going fresh' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: var(--space-5);
      padding-block: var(--space-5);
    }
    .going,
    .fresh {
      gap: var(--space-3);
    }
  }
  @media (--wide) and (--landscape) {
    .panes {
      grid-template:
        'showcase .' 1fr 'showcase going' auto 'showcase fresh' auto 'showcase .' 1fr
        / minmax(0, 4fr) minmax(0, 3fr);
      gap: var(--space-2) var(--space-6);
    }
  }
</style>
