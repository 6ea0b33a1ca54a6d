<script lang="ts">
  import type { MessageKey } from '../../messages/phrase.ts';
  import { t } from '../../messages/t.ts';
  import { install } from '../../platform/install.svelte.ts';
  import { sliders } from '../../ui/icons.ts';
  import BackupPanel from '../backup/BackupPanel.svelte';
  import { canVibrate, cue } from '../feedback.ts';
  import Choices from '../parts/Choices.svelte';
  import Page from '../parts/Page.svelte';
  import Panes from '../parts/Panes.svelte';
  import Switch from '../parts/Switch.svelte';
  import EraseEverything from '../progress/EraseEverything.svelte';
  import { settings } from '../settings.svelte.ts';
  import TravelDays from '../streak/TravelDays.svelte';
  import InstallSteps from './InstallSteps.svelte';
  import LanguageField from './LanguageField.svelte';

  let { from }: { from: string } = $props();

  type Flag = 'sound' | 'vibration' | 'awake' | 'shortcuts' | 'symbols' | 'controlsLeft';

  const themes = $derived([
    { value: 'system', label: t('pages.settings.theme.system') },
    { value: 'light', label: t('pages.settings.theme.light') },
    { value: 'dark', label: t('pages.settings.theme.dark') },
  ] as const);

  function change(flag: Flag, on: boolean) {
    settings.change({ [flag]: on });
    if (on && (flag === 'sound' || flag === 'vibration')) cue('good');
  }
</script>

{#snippet toggle(flag: Flag, label: MessageKey, note?: MessageKey)}
  <Switch
    label={t(label)}
    note={note && t(note)}
    checked={settings.current[flag]}
    onchange={(on) => change(flag, on)}
  />
{/snippet}

<Page title={t('home.title.settings')} icon={sliders} menu={from}>
  <Panes>
    <div class="pane">
      <section class="card switches">
        <h2>{t('pages.settings.play')}</h2>
        {@render toggle('sound', 'play.sound')}
        {#if canVibrate()}{@render toggle('vibration', 'pages.settings.vibration')}{/if}
        {@render toggle('awake', 'pages.settings.awake', 'pages.settings.awake.note')}
        {@render toggle('shortcuts', 'pages.settings.shortcuts')}
      </section>
      <section class="card switches">
        <h2>{t('pages.settings.look')}</h2>
        <LanguageField />
        <Choices
          label={t('pages.settings.theme')}
          choices={themes}
          value={settings.current.theme}
          onchange={(theme) => settings.change({ theme })}
        />
        {@render toggle('symbols', 'pages.settings.symbols')}
        {@render toggle(
          'controlsLeft',
          'pages.settings.controlsLeft',
          'pages.settings.controlsLeft.note',
        )}
      </section>
    </div>

    <div class="pane">
      <TravelDays />
      <section class="card stack">
        <h2>{t('home.install')}</h2>
        {#if install.way === 'done'}
          <p>{t('pages.settings.installed')}</p>
        {:else if install.way === 'prompt'}
          <button class="button primary" onclick={install.prompt}>{t('home.install')}</button>
        {:else if install.way === 'steps'}
          <InstallSteps />
        {:else}
          <p>{t('pages.settings.installByMenu')}</p>
        {/if}
      </section>
      <BackupPanel />
      <EraseEverything />
    </div>
  </Panes>
</Page>

<style>
  .pane {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }
  .switches {
    padding-block-end: var(--space-2);
  }
  .switches h2 {
    margin-block-end: var(--space-1);
  }
</style>
