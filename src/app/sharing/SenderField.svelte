<!-- The name that a link is sent under. It may be blank, so only one that is too long is an error. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameProblem } from '../../engine/names.ts';
  import { t } from '../../messages/t.ts';
  import NameField from '../parts/NameField.svelte';

  interface Props {
    name: string;
    /** The name as the link holds it, where that may be cut short. */
    sent?: string;
    onrename: (name: string) => void;
  }
  let { name, sent = name, onrename }: Props = $props();

  let typed = $state(untrack(() => name));
  const error = $derived(typed.trim() ? nameProblem(typed.trim()) : null);

  function oninput(text: string) {
    typed = text;
    onrename(error ? '' : text.trim());
  }
</script>

<NameField label={t('share.from')} value={typed} error={error && t(error)} {oninput} />
<p class="muted">{sent ? t('share.sentAs', { name: sent }) : t('share.unnamed')}</p>
