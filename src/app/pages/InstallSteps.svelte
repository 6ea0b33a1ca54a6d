<script lang="ts">
  import { t } from '../../messages/t.ts';
</script>

<ol class="stack">
  <li>{t('pages.installSteps.share')}</li>
  <li>{t('pages.installSteps.add')}</li>
  <li>{t('pages.installSteps.webApp')}</li>
  <li>{t('pages.installSteps.open')}</li>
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
