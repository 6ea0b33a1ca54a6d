<!-- A result's stars. A game between two people has none, and shows nothing. -->
<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import { starsOf } from '../../../engine/contract/mode.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import Stars from '../../../ui/Stars.svelte';

  let { entry, result }: { entry: GameEntry; result: Result } = $props();

  const count = $derived(starsOf(entry, result));
</script>

{#if count !== null}<Stars {count} size={18} label={t('result.stars', { count })} />{/if}
