<!-- Every livery, with what earns it. Those that are earned can be chosen. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import { train } from '../../../../ui/icons.ts';
  import Page from '../../../parts/Page.svelte';
  import { liveryOf } from '../../../parts/train/liveries.ts';
  import Train from '../../../parts/train/Train.svelte';
  import { settings } from '../../../state/settings.svelte.ts';
  import { storage } from '../../../state/store.svelte.ts';
  import { returnTo } from '../bookmark.svelte.ts';
  import { earnedLiveries, PRIZES, type Prize } from './earned.ts';

  let earned = $state.raw<Prize[]>();

  $effect(() => {
    void storage.revision;
    void earnedLiveries().then((read) => (earned = read));
  });
</script>

<Page title={t('liveries.title')} icon={train} menu="">
  <p class="muted">{t('liveries.about')}</p>
  {#if earned}
    <div role="radiogroup" aria-label={t('liveries.title')}>
      {#each PRIZES as prize (prize.id)}
        {const checked = $derived(prize.id === settings.current.livery)}
        <label class="card">
          <input
            type="radio"
            name="livery"
            {checked}
            disabled={!checked && !earned.includes(prize)}
            onchange={() => settings.change({ livery: prize.id })}
          />
          <span><Train livery={liveryOf(prize.id)} cars={2} /></span>
          <b>{t(prize.name)}</b>
          <small>{t(prize.how)}</small>
        </label>
      {/each}
    </div>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={() => returnTo('progress/postcards')}>
      {t('postcards.title')}
    </button>
  {/snippet}
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: var(--space-2);
  }
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: var(--space-3);
    border: 2px solid transparent;
  }
  label:has(:checked) {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  label:has(:disabled) {
    border: 2px dashed var(--edge);
    background: none;
    box-shadow: none;
    color: var(--muted);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    inline-size: 100%;
    block-size: 100%;
    border-radius: inherit;
    appearance: none;
  }
  input:enabled {
    cursor: pointer;
  }
  span {
    margin-block-end: var(--space-2);
    border-block-end: 2px solid var(--edge);
  }
  :disabled + span {
    opacity: 0.45;
  }
  b {
    font: var(--font-button);
  }
  small {
    color: var(--muted);
    font: var(--font-caption);
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 4px solid Highlight;
    }
  }
  @media (--wide) {
    div {
      grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
      gap: var(--space-3);
    }
  }
</style>
