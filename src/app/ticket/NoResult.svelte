<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Trouble from '../Trouble.svelte';
</script>

<Trouble title={t('pages.ticket.missing.title')}>{t('pages.ticket.missing')}</Trouble>
