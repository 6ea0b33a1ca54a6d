<script lang="ts">
  import { languages } from '../../../messages/languages.ts';
  import { t } from '../../../messages/t.ts';
  import { locale } from '../../state/locale.ts';
  import { settings } from '../../state/settings.svelte.ts';

  const id = $props.id();
  const current = $derived(settings.current.language || locale().split('-')[0]);
</script>

<div>
  <label class="label" for={id}>{t('settings.language')}</label>
  <select
    {id}
    class="field"
    onchange={({ currentTarget }) => settings.change({ language: currentTarget.value })}
  >
    {#each Object.entries(languages) as [tag, name] (tag)}
      <option value={tag} lang={tag} translate="no" selected={tag === current}>{name}</option>
    {/each}
  </select>
</div>

<style>
  div {
    margin-block-end: var(--space-3);
  }
  label {
    display: block;
  }
</style>
