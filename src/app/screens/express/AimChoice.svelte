<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Choices from '../../parts/Choices.svelte';
  import { settings } from '../../state/settings.svelte.ts';

  let { quiet = false }: { quiet?: boolean } = $props();
</script>

<Choices
  label={t('express.aim')}
  hideLabel={quiet}
  choices={[
    { value: 'easier', label: t('express.easier') },
    { value: 'normal', label: t('express.normal') },
    { value: 'harder', label: t('express.harder') },
  ]}
  value={settings.current.aim}
  onchange={(aim) => settings.change({ aim })}
/>
