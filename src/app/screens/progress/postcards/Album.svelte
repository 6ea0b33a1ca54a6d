<!-- This month's postcard, and one for each other month that was played. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import type { Day } from '../../../../storage/results/days.ts';
  import { readDays } from '../../../../storage/results/read-days.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import { next } from '../../../../ui/icons.ts';
  import Page from '../../../parts/Page.svelte';
  import { liveryOf } from '../../../parts/train/liveries.ts';
  import Train from '../../../parts/train/Train.svelte';
  import { today } from '../../../state/now.ts';
  import { settings } from '../../../state/settings.svelte.ts';
  import { storage, store } from '../../../state/store.svelte.ts';
  import { returnTo } from '../bookmark.svelte.ts';
  import { PIECES } from './card.ts';
  import { POSTCARD_ICON } from './icon.ts';
  import Mount from './Mount.svelte';
  import { albumOf, type Painting } from './painting.ts';
  import Pieces from './Pieces.svelte';
  import Postcard from './Postcard.svelte';
  import ShareCard from './ShareCard.svelte';
  import { describeOutlook, describePainting, greetingOf, monthName } from './words.ts';

  let days = $state.raw<Day[]>();
  let opened = $state.raw<Painting>();

  $effect(() => {
    void storage.revision;
    void readDays(store).then((read) => (days = read));
  });
</script>

{#snippet card(painting: Painting)}
  <button class="postcard" onclick={() => (opened = painting)}>
    <Mount><Postcard {...painting} /></Mount>
    <span class="caption">
      <b class="dateline">{monthName(painting.month)}</b>
      <span class="offscreen">{greetingOf(painting.month)}.</span>
      <small>{describePainting(painting)}</small>
    </span>
  </button>
{/snippet}

<Page title={t('postcards.title')} icon={POSTCARD_ICON} menu="">
  {#if days}
    {const [current, ...others] = $derived(albumOf(days, today()))}
    <div class="current">
      {@render card(current)}
      <div class="stack">
        <Pieces pieces={current.pieces} />
        <p class="muted">
          {t('postcards.how', { days: PIECES.length })}
          {describeOutlook(days, today())}
        </p>
        <a class="card" href="#/progress/liveries">
          <b>{t('liveries.title')}</b>
          <span><Train livery={liveryOf(settings.current.livery)} cars={2} /></span>
          <Icon path={next} size={18} />
        </a>
      </div>
    </div>
    <ul>
      {#each others as painting (painting.month)}<li>{@render card(painting)}</li>{/each}
    </ul>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={() => returnTo('progress')}>{t('title.progress')}</button>
  {/snippet}
</Page>

{#if opened}<ShareCard painting={opened} onclose={() => (opened = undefined)} />{/if}

<style>
  .current {
    --border: 8px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-5);
  }
  .postcard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    inline-size: 100%;
    text-align: start;
  }
  .postcard:active {
    opacity: 0.8;
  }
  .caption {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-2);
  }
  b {
    font: var(--font-subheading);
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
  }
  a b {
    flex: 1;
  }
  a span {
    flex: 0 1 124px;
  }
  ul {
    --border: 4px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: var(--space-4) var(--space-3);
    margin-block-start: var(--space-2);
  }
  li .caption {
    flex-direction: column;
  }
  li b {
    font: var(--font-button);
  }
  @media (--wide), (--short) {
    .current {
      grid-template-columns: min(56%, 90vh) minmax(0, 1fr);
    }
  }
  @media (--wide) {
    ul {
      --border: 6px;
      grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
      gap: var(--space-5);
    }
  }
</style>
