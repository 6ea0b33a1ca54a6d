<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../parts/Switch.svelte';
  import ConflictChoice from './ConflictChoice.svelte';
  import type { Conflict, ImportPlan } from './plan.ts';
  import type { Preview } from './transfer.ts';
  import { additionsText, unreadableText } from './words.ts';

  interface Props {
    preview: Preview;
    onimport: (plan: ImportPlan, taken: readonly Conflict[]) => void;
    onclose: () => void;
  }
  let { preview, onimport, onclose }: Props = $props();

  /** How many damaged records are named. */
  const NAMED = 20;
  /** Drawing a board takes a replay, so only the first conflicts get one, and no endless game. */
  const PICTURED = { conflicts: 10, moves: 5000 };

  let taken = $state.raw<Conflict[]>([]);
  let withSettings = $state.raw(true);

  const { updates, ended, conflicts, unreadable } = $derived(preview);

  function keep(conflict: Conflict, side: keyof Conflict) {
    taken = taken.filter((other) => other !== conflict).concat(side === 'backup' ? conflict : []);
  }

  const agree = () =>
    onimport({ ...preview, settings: withSettings ? preview.settings : null }, taken);
</script>

<Dialog title={t('pages.import.title')} {onclose}>
  {const added = $derived(additionsText(preview))}
  {#if added}<p>{added}</p>{/if}
  {#if updates.length}<p>{t('pages.import.updates', { results: updates.length })}</p>{/if}
  {#if ended.length}<p>{t('pages.import.ended', { games: ended.length })}</p>{/if}
  {#each conflicts as conflict, index (conflict)}
    <ConflictChoice
      {conflict}
      kept={taken.includes(conflict) ? 'backup' : 'device'}
      pictured={index < PICTURED.conflicts && conflict.backup.log.length <= PICTURED.moves}
      onkeep={(side) => keep(conflict, side)}
    />
  {/each}
  {#if preview.settings}
    <Switch
      label={t('pages.import.settings')}
      checked={withSettings}
      onchange={(on) => (withSettings = on)}
    />
  {/if}
  {#if unreadable.length}
    <div>
      <p class="error">{t('pages.import.leftOut', { records: unreadable.length })}</p>
      <ul class="muted">
        {#each unreadable.slice(0, NAMED) as record (record)}<li>
            {unreadableText(record)}
          </li>{/each}
        {#if unreadable.length > NAMED}
          <li>{t('pages.import.more', { records: unreadable.length - NAMED })}</li>
        {/if}
      </ul>
    </div>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('core.cancel')}</button>
    <button class="button primary" onclick={agree}>{t('pages.import.action')}</button>
  {/snippet}
</Dialog>
