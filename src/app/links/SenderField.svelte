<!-- The name that a link is sent under. It may be blank, so only one that is too long is an error. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameProblem } from '../../engine/names.ts';
  import { t } from '../../messages/t.ts';
  import NameField from '../parts/NameField.svelte';

  let { name, onrename }: { name: string; onrename: (name: string) => void } = $props();

  let typed = $state(untrack(() => name));
  const error = $derived(typed.trim() ? nameProblem(typed.trim()) : null);

  function oninput(text: string) {
    typed = text;
    onrename(error ? '' : text.trim());
  }
</script>

<NameField label={t('pages.share.from')} value={typed} error={error && t(error)} {oninput} />
