<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Trouble from '../../shell/Trouble.svelte';
</script>

<Trouble title={t('ticket.missing.title')}>{t('ticket.missing')}</Trouble>
