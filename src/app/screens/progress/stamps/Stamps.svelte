<!-- The album: every stamp, held or not, with what earns it. -->
<script lang="ts">
  import type { MessageKey } from '../../../../messages/phrase.ts';
  import { t } from '../../../../messages/t.ts';
  import Page from '../../../parts/Page.svelte';
  import { storage } from '../../../state/store.svelte.ts';
  import { returnTo } from '../bookmark.svelte.ts';
  import { readStamps, type Slot } from './earned.ts';
  import { STAMP_ICON } from './icon.ts';
  import StampArt from './StampArt.svelte';

  let pages = $state.raw<[MessageKey, Slot[]][]>([]);
  const slots = $derived(pages.flatMap(([, slots]) => slots));
  const count = $derived({ held: slots.filter(({ held }) => held).length, of: slots.length });

  $effect(() => {
    void storage.revision;
    void readStamps().then(({ rides, lines, ranks, games }) => {
      pages = [
        ['stamps.rides', rides],
        ['stamps.lines', lines],
        ['express.name', ranks],
        ['stamps.games', games],
      ];
    });
  });
</script>

<Page title={t('stamps.title')} icon={STAMP_ICON} menu="">
  {#if slots.length}<p class="muted">{t('stamps.count', count)}</p>{/if}
  {#each pages as [title, slots] (title)}
    <section class="card stack">
      <h2>{t(title)}</h2>
      <ul>
        {#each slots as slot (slot.stamp)}
          <li class={{ held: slot.held }}>
            <span class="art">
              <StampArt stamp={slot.stamp} held={slot.held} entry={slot.entry} />
            </span>
            <b>{t(slot.stamp.name)}</b>
            <span class="offscreen">
              {t(slot.held ? 'stamps.held' : 'stamps.notHeld')}
            </span>
            <small>{t(slot.stamp.how)}</small>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  {#snippet actions()}
    <button class="button" onclick={() => returnTo('progress')}>{t('title.progress')}</button>
  {/snippet}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 6.25rem), 1fr));
    gap: var(--space-4) var(--space-2);
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    color: var(--muted);
    text-align: center;
  }
  .art {
    inline-size: 76px;
    margin-block-end: var(--space-2);
  }
  .held .art {
    rotate: -3deg;
  }
  .held:nth-child(even) .art {
    rotate: 2deg;
  }
  b {
    font: var(--bold) var(--text-s) / 1.15 var(--sign);
  }
  .held b {
    color: var(--ink);
  }
  small {
    font: var(--font-caption);
  }
  @media (--wide) {
    ul {
      grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    }
  }
</style>
