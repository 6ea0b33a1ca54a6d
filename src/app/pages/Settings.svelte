<script lang="ts">
  import { cue } from '../feedback.ts';
  import { install } from '../../platform/install.svelte.ts';
  import { sliders } from '../../ui/icons.ts';
  import BackupPanel from '../backup/BackupPanel.svelte';
  import Choices from '../parts/Choices.svelte';
  import Page from '../parts/Page.svelte';
  import Switch from '../parts/Switch.svelte';
  import { settings } from '../settings.svelte.ts';
  import InstallSteps from './InstallSteps.svelte';

  let { from }: { from: string } = $props();

  const themes = [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;
  const switches = [
    ['sound', 'Sound'],
    ['vibration', 'Vibration'],
    ['symbols', 'Symbols on colours'],
    ['shortcuts', 'Keyboard shortcuts'],
  ] as const;

  function toggle(key: (typeof switches)[number][0], on: boolean) {
    settings.change({ [key]: on });
    if (on && (key === 'sound' || key === 'vibration')) cue('good');
  }
</script>

<Page title="Settings" icon={sliders} menu={from}>
  <div class="card">
    <Choices
      label="Theme"
      choices={themes}
      value={settings.current.theme}
      onchange={(theme) => settings.change({ theme })}
    />
    <div class="switches">
      {#each switches as [key, label] (key)}
        <Switch {label} checked={settings.current[key]} onchange={(on) => toggle(key, on)} />
      {/each}
    </div>
  </div>

  <section class="card stack">
    <h2>Install</h2>
    {#if install.way === 'done'}
      <p>Fivestop is installed on this device.</p>
    {:else if install.way === 'prompt'}
      <button class="button primary" onclick={install.prompt}>Install</button>
    {:else if install.way === 'steps'}
      <InstallSteps />
    {:else}
      <p>Look for <b>Install app</b> or <b>Add to Home screen</b> in the browser’s menu.</p>
    {/if}
  </section>

  <BackupPanel />
</Page>

<style>
  .switches {
    margin: 8px 0 -8px;
  }
</style>
