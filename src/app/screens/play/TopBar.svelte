<script lang="ts" module>
  export interface Controls {
    onpause: () => void;
    onshare?: () => void;
    onskip?: () => void;
    onrules: () => void;
    onretry?: () => void;
    onquit: () => void;
  }
</script>

<script lang="ts">
  import type { GameEntry } from '../../../engine/contract/entry.ts';
  import type { MessageKey } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { close, pause, retry, rules, share, skip, soundOff, soundOn } from '../../../ui/icons.ts';
  import { roundLabel } from '../../parts/labels.ts';
  import { kindOf } from '../../round/origins/index.ts';
  import type { Named } from '../../round/origins/kind.ts';
  import { settings } from '../../state/settings.svelte.ts';

  let { entry, record, controls }: { entry: GameEntry; record: Named; controls?: Controls } =
    $props();

  const sound = $derived(settings.current.sound);
  const toggleSound = () => settings.change({ sound: !sound });
  const title = $derived(kindOf(record.origin).titled ? roundLabel(entry, record) : t(entry.name));
</script>

{#snippet control(label: MessageKey, icon: string, onclick: () => void, pressed?: boolean)}
  <button
    class="button icon"
    {onclick}
    aria-label={t(label)}
    title={t(label)}
    aria-pressed={pressed}
  >
    <Icon path={icon} size={22} />
  </button>
{/snippet}

<header>
  <div>
    {#if controls}
      {@render control('play.pause', pause, controls.onpause)}
      {@render control('play.sound', sound ? soundOn : soundOff, toggleSound, sound)}
      {#if controls.onshare}{@render control('play.share', share, controls.onshare)}{/if}
      {#if controls.onskip}{@render control('play.skipStop', skip, controls.onskip)}{/if}
    {/if}
  </div>
  <h1 class={{ crowded: controls?.onshare ?? controls?.onskip }}>{title}</h1>
  <div data-costly>
    {#if controls}
      {@render control('play.rules', rules, controls.onrules)}
      {#if controls.onretry}{@render control('play.retry', retry, controls.onretry)}{/if}
      {@render control('play.quit', close, controls.onquit)}
    {/if}
  </div>
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    box-sizing: content-box;
    min-block-size: clamp(44px, 6.4vh, 56px);
    padding: env(safe-area-inset-top) max(2px, env(safe-area-inset-right)) 0
      max(2px, env(safe-area-inset-left));
    background: var(--accent);
    color: var(--on-accent);
  }
  div {
    display: flex;
    flex: 1 0 0;
  }
  div:last-child {
    justify-content: end;
  }
  button {
    inline-size: clamp(var(--tap), 6vw, 56px);
  }
  h1 {
    font: var(--font-subheading);
    font-size: min(var(--text-l), 4.8vw);
    line-height: 1;
    text-align: center;
  }
  /* On a phone the name stands midway between the buttons. */
  @media (width < 480px) {
    h1 {
      flex: 100 1 auto;
    }
  }
  /* Six buttons leave no room for the name, which a screen reader still finds. */
  @media (--narrow) {
    .crowded {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }
  /* A zoomed page has room for four buttons in a row. The lesser ones go below, beside the name. */
  @media (width < 300px) {
    header {
      display: grid;
      grid-template-columns: auto auto minmax(0, 1fr);
    }
    div:first-child {
      display: contents;
    }
    div:first-child > :not(:first-child) {
      grid-row: 2;
    }
    div:last-child {
      grid-area: 1 / 2 / 2 / -1;
    }
    h1,
    h1.crowded {
      position: static;
      grid-area: 2 / 3;
      padding-inline-end: var(--space-2);
      font-size: var(--text-s);
      text-align: end;
      opacity: 1;
    }
    header:not(:has(button)) {
      display: flex;
    }
  }
</style>
