<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { close, pause, retry, rules, share, soundOff, soundOn } from '../../ui/icons.ts';
  import { settings } from '../settings.svelte.ts';

  interface Props {
    title: string;
    onpause: () => void;
    onshare?: () => void;
    onrules: () => void;
    onretry: () => void;
    onquit: () => void;
  }
  let { title, onpause, onshare, onrules, onretry, onquit }: Props = $props();

  const sound = $derived(settings.current.sound);
</script>

{#snippet control(label: string, icon: string, onclick: () => void, pressed?: boolean)}
  <button {onclick} aria-pressed={pressed}><Icon path={icon} size={22} />{label}</button>
{/snippet}

<header>
  {@render control('Pause', pause, onpause)}
  {@render control(
    'Sound',
    sound ? soundOn : soundOff,
    () => settings.change({ sound: !sound }),
    sound,
  )}
  {#if onshare}{@render control('Share', share, onshare)}{/if}
  <div><h1>{title}</h1></div>
  {@render control('Rules', rules, onrules)}
  {@render control('Retry', retry, onretry)}
  {@render control('Quit', close, onquit)}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    padding: env(safe-area-inset-top) max(4px, env(safe-area-inset-right)) 0
      max(4px, env(safe-area-inset-left));
    background: var(--accent);
    color: var(--on-accent);
  }
  button {
    display: grid;
    flex: none;
    place-content: center;
    place-items: center;
    min-width: clamp(44px, 6vw, 64px);
    min-height: clamp(46px, 6vh, 56px);
    border-radius: 10px;
    font-size: min(0.6875rem, 4.6vw);
    font-weight: 600;
    line-height: 1.2;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  button:active {
    background: #0003;
  }
  div {
    flex: 1;
    container-type: inline-size;
  }
  h1 {
    position: absolute;
    opacity: 0;
    font-size: 1px;
    white-space: nowrap;
  }
  /* The name shows only where it has room. */
  @container (min-width: 9em) {
    h1 {
      position: static;
      padding-left: 16px;
      opacity: 1;
      font-size: 1.25rem;
    }
  }
</style>
