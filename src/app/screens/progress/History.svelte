<!-- Every result of one game, by mode. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { Streak } from '../../../engine/streak.ts';
  import type { Label } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { deleteResult } from '../../../storage/results/deletion.ts';
  import { historyOf } from '../../../storage/results/queries.ts';
  import { readDays } from '../../../storage/results/read-days.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { focusScreen } from '../../../ui/focus.ts';
  import { formatDay } from '../../parts/format.ts';
  import Page from '../../parts/Page.svelte';
  import { notices } from '../../shell/notices.svelte.ts';
  import type { Context } from '../../shell/router.svelte.ts';
  import { announceChange, storage, store } from '../../state/store.svelte.ts';
  import { Bookmark, returnTo } from './bookmark.svelte.ts';
  import { warningsFor } from './deletion.ts';
  import GroupCard from './GroupCard.svelte';
  import { stampsOf } from './stamps/earned.ts';
  import { groupResults } from './statistics.ts';
  import { streakFrom } from './streak/read.ts';

  let { entry, context }: { entry: GameEntry; context: Context } = $props();

  const bookmark = untrack(() => new Bookmark(`progress/${entry.id}`, context));
  let history = $state.raw<Result[] | null>(null);
  let asking = $state.raw<{ result: Result; warnings: Label[] } | null>(null);
  let deleted = $state.raw(false);

  $effect(() => {
    void storage.revision;
    void historyOf(store, entry.id).then((results) => {
      history = results;
      return bookmark.restore();
    });
  });

  async function askToDelete(result: Result) {
    deleted = false;
    const [days, without] = await Promise.all([readDays(store), readDays(store, result)]);
    const streaks: [Streak, Streak] = [streakFrom(days), streakFrom(without)];
    const stamps = (await stampsOf(result)).map(({ stamp }) => stamp);
    const around = { history: history ?? [], streaks, stamps };
    asking = { result, warnings: warningsFor(entry, result, around) };
  }

  async function remove(result: Result) {
    asking = null;
    try {
      await deleteResult(store, result);
    } catch {
      return notices.add({ text: 'delete.failed' });
    }
    deleted = true;
    // The focus would otherwise be lost with the deleted row.
    focusScreen();
    announceChange();
  }

  const onclose = () => (asking = null);
</script>

<Page title={t('history.title')} subtitle={t(entry.name)} icon={entry.icon} menu="">
  {#if history}
    <div class="groups" onclickcapture={bookmark.save}>
      {#each groupResults(entry, history) as group (group.id)}
        <GroupCard
          {entry}
          {group}
          shown={bookmark.place.shown?.[group.id]}
          onshow={(count) =>
            bookmark.move({ shown: { ...bookmark.place.shown, [group.id]: count } })}
          ondelete={askToDelete}
        />
      {:else}
        <p class="muted">{t('history.empty')}</p>
      {/each}
    </div>
  {/if}
  <p class="offscreen" role="status">{deleted ? t('delete.done') : ''}</p>
  {#snippet actions()}
    <button class="button" onclick={() => returnTo('progress')}>{t('title.progress')}</button>
  {/snippet}
</Page>

{#if asking}
  {const { result, warnings } = $derived(asking)}
  <Dialog title={t('delete.title')} {onclose}>
    <p>
      {t('delete.what', {
        game: t(entry.name),
        result: entry.describe(result),
        day: formatDay(result.finishedAt),
      })}
    </p>
    {#each warnings as warning (warning)}<p class="error">{t(warning)}</p>{/each}
    {#snippet actions()}
      <button class="button" onclick={onclose}>{t('common.cancel')}</button>
      <button class="button primary danger" onclick={() => remove(result)}>
        {t('delete.action')}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  @media (--wide) {
    .groups {
      gap: var(--space-5);
    }
  }
</style>
