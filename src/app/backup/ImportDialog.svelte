<script lang="ts">
  import { count } from '../../engine/words.ts';
  import { t } from '../../messages/t.ts';
  import type { Save } from '../../storage/records.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { findGame } from '../catalogue.ts';
  import { formatDay, formatDuration, roundLabel } from '../format.ts';
  import Choices from '../parts/Choices.svelte';
  import Switch from '../parts/Switch.svelte';
  import type { Conflict, ImportPlan } from './plan.ts';
  import type { Preview } from './transfer.ts';
  import { unreadableText } from './words.ts';

  interface Props {
    preview: Preview;
    onimport: (plan: ImportPlan, taken: readonly Conflict[]) => void;
    onclose: () => void;
  }
  let { preview, onimport, onclose }: Props = $props();

  const NAMED = 20;
  let taken = $state.raw<Conflict[]>([]);
  let withSettings = $state.raw(true);

  const { additions, conflicts, unreadable } = $derived(preview);
  const added = $derived(
    [
      additions.results.length && count(additions.results.length, 'result'),
      additions.saves.length && count(additions.saves.length, 'paused game'),
      additions.damaged.length && count(additions.damaged.length, 'set-aside record'),
    ].filter(Boolean),
  );

  const noteOn = ({ round, log }: Save) =>
    `${roundLabel(findGame(round.game)!, round)}, ${formatDuration(log.at(-1)?.activeMs ?? 0)} played, opened ${formatDay(round.openedAt)}`;

  function keep(conflict: Conflict, side: string) {
    taken = taken.filter((other) => other !== conflict).concat(side === 'backup' ? conflict : []);
  }

  const agree = () =>
    onimport({ ...preview, settings: withSettings ? preview.settings : null }, taken);
</script>

<Dialog title="Import this backup?" {onclose}>
  <p>
    {#if added.length}
      It adds <b>{added.join(', ')}</b>.
    {:else}
      It adds nothing new: 0 results and 0 paused games.
    {/if}
  </p>
  {#each conflicts as conflict (conflict)}
    <Choices
      label="Both have a paused {t(findGame(conflict.backup.round.game)!.name)} game. Keep the one"
      choices={[
        { value: 'device', label: 'On this device', note: noteOn(conflict.device) },
        { value: 'backup', label: 'In the backup', note: noteOn(conflict.backup) },
      ]}
      value={taken.includes(conflict) ? 'backup' : 'device'}
      onchange={(side) => keep(conflict, side)}
    />
  {/each}
  {#if preview.settings}
    <Switch
      label="Use its settings too"
      checked={withSettings}
      onchange={(on) => (withSettings = on)}
    />
  {/if}
  {#if unreadable.length}
    <div class="card">
      <p class="error">{count(unreadable.length, 'damaged record')} will be left out:</p>
      <ul class="muted">
        {#each unreadable.slice(0, NAMED) as record (record)}<li>
            {unreadableText(record)}
          </li>{/each}
        {#if unreadable.length > NAMED}<li>and {unreadable.length - NAMED} more</li>{/if}
      </ul>
    </div>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" onclick={agree}>Import</button>
  {/snippet}
</Dialog>
