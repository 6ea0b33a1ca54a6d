<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import type { Round } from '../../../storage/records.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import { focusScreen } from '../../../ui/focus.ts';
  import { costOfLeaving } from '../../round/origins/index.ts';
  import { storage, store } from '../../state/store.svelte.ts';

  let { round, onclose }: { round: Round; onclose: () => void } = $props();

  async function remove() {
    const save = await store.rounds.load(round.id);
    if (save) store.rounds.end(save);
    focusScreen();
    storage.revision++;
  }
</script>

<Confirm
  title={t('home.remove.title')}
  message={t(costOfLeaving(round) ?? 'home.remove.text')}
  action={t('home.remove.action')}
  onconfirm={remove}
  {onclose}
/>
