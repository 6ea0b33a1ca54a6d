<script lang="ts">
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import { install, isIos } from '../../../platform/install.svelte.ts';
  import { canKeepAwake } from '../../../platform/wake-lock.ts';
  import { sliders } from '../../../ui/icons.ts';
  import BackupPanel from '../../backup/BackupPanel.svelte';
  import Choices from '../../parts/Choices.svelte';
  import Page from '../../parts/Page.svelte';
  import Panes from '../../parts/Panes.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { canSound, canVibrate, cue } from '../../state/feedback.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import EraseEverything from '../progress/EraseEverything.svelte';
  import TravelDays from '../progress/streak/TravelDays.svelte';
  import InstallSteps from './InstallSteps.svelte';
  import LanguageField from './LanguageField.svelte';

  let { from }: { from: string } = $props();

  type Flag = 'sound' | 'vibration' | 'awake' | 'shortcuts' | 'symbols' | 'controlsLeft';

  const themes = $derived([
    { value: 'system', label: t('settings.theme.system') },
    { value: 'light', label: t('settings.theme.light') },
    { value: 'dark', label: t('settings.theme.dark') },
  ] as const);

  // An installed app on an older iOS has the wake lock, and it does nothing.
  const awakeNote = isIos && install.way === 'done' ? 'settings.awake.ios' : 'settings.awake.note';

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

<Page title={t('title.settings')} icon={sliders} menu={from}>
  <Panes>
    <div class="pane">
      <section class="card switches">
        <h2>{t('settings.play')}</h2>
        {#if canSound()}{@render toggle(
            'sound',
            'play.sound',
            isIos ? 'settings.silentMode' : undefined,
          )}{/if}
        {#if canVibrate()}{@render toggle(
            'vibration',
            'settings.vibration',
            'settings.silentMode',
          )}{/if}
        {#if canKeepAwake()}{@render toggle('awake', 'settings.awake', awakeNote)}{/if}
        {@render toggle('shortcuts', 'settings.shortcuts')}
      </section>
      <section class="card switches">
        <h2>{t('settings.look')}</h2>
        <LanguageField />
        <Choices
          label={t('settings.theme')}
          choices={themes}
          value={settings.current.theme}
          onchange={(theme) => settings.change({ theme })}
        />
        {@render toggle('symbols', 'settings.symbols')}
        {@render toggle('controlsLeft', 'settings.controlsLeft', 'settings.controlsLeft.note')}
      </section>
    </div>

    <div class="pane">
      <TravelDays />
      <section class="card stack">
        <h2>{t('home.install')}</h2>
        {#if install.way === 'done'}
          <p>{t('settings.installed')}</p>
        {:else if install.way === 'prompt'}
          <button class="button primary" onclick={install.prompt}>{t('home.install')}</button>
        {:else if install.way === 'steps'}
          <InstallSteps />
        {:else}
          <p>{t('settings.installByMenu')}</p>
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
