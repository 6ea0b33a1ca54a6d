<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Trouble from './Trouble.svelte';
</script>

<Trouble title={t('title.missing')}>{t('missing.text')}</Trouble>
