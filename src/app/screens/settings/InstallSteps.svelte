<script lang="ts">
  import { t } from '../../../messages/t.ts';
</script>

<ol class="stack">
  <li>{t('installSteps.share')}</li>
  <li>{t('installSteps.add')}</li>
  <li>{t('installSteps.webApp')}</li>
  <li>{t('installSteps.open')}</li>
</ol>

<style>
  ol {
    padding-inline-start: 1.5em;
    list-style: decimal;
  }
  li::marker {
    font-weight: var(--bold);
  }
</style>
