<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';
  import ConflictChoice from './ConflictChoice.svelte';
  import type { Conflict } from './plan.ts';
  import type { Choices, Preview } from './transfer.ts';
  import { additionsText, travelText, unreadableText } from './words.ts';

  interface Props {
    preview: Preview;
    onimport: (plan: Preview, choices: Choices) => void;
    onclose: () => void;
  }
  let { preview, onimport, onclose }: Props = $props();

  /** How many damaged records are named. */
  const NAMED = 20;
  /** Drawing a board takes a replay, so only the first conflicts get one, and no endless game. */
  const PICTURED = { conflicts: 10, moves: 5000 };

  let taken = $state.raw<Conflict[]>([]);
  let withSettings = $state.raw(true);

  const { updates, removals, ended, conflicts, settings, unreadable } = $derived(preview);

  function keep(conflict: Conflict, side: keyof Conflict) {
    taken = taken.filter((other) => other !== conflict).concat(side === 'backup' ? conflict : []);
  }

  const agree = () => onimport(preview, { taken, withSettings });
</script>

<Dialog title={t('import.title')} {onclose}>
  {const added = $derived(additionsText(preview))}
  {#if added}<p>{added}</p>{/if}
  {#if updates.length}<p>{t('import.updates', { results: updates.length })}</p>{/if}
  {#if removals.length}<p>{t('import.removals', { results: removals.length })}</p>{/if}
  {#if ended.length}<p>{t('import.ended', { games: ended.length })}</p>{/if}
  {#each conflicts as conflict, index (conflict)}
    <ConflictChoice
      {conflict}
      kept={taken.includes(conflict) ? 'backup' : 'device'}
      pictured={index < PICTURED.conflicts && conflict.backup.log.length <= PICTURED.moves}
      onkeep={(side) => keep(conflict, side)}
    />
  {/each}
  {#if settings.used}
    <Switch
      label={t('import.settings')}
      checked={withSettings}
      onchange={(on) => (withSettings = on)}
    />
    {#if withSettings && settings.weekdays}<p class="muted">{travelText(settings.weekdays)}</p>{/if}
  {/if}
  {#if unreadable.length}
    <div>
      <p class="error">{t('import.leftOut', { records: unreadable.length })}</p>
      <ul class="muted">
        {#each unreadable.slice(0, NAMED) as record (record)}<li>
            {unreadableText(record)}
          </li>{/each}
        {#if unreadable.length > NAMED}
          <li>{t('import.more', { records: unreadable.length - NAMED })}</li>
        {/if}
      </ul>
    </div>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary" onclick={agree}>{t('import.action')}</button>
  {/snippet}
</Dialog>
