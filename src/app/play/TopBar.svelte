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
  <h1>{title}</h1>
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
    padding-inline: 3px;
    border-radius: 10px;
    font-size: min(0.6875rem, 4.2vw);
    font-weight: 600;
    line-height: 1.2;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  button:active {
    background: #0003;
  }
  h1 {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    font-size: 1.125rem;
    text-indent: 12px;
    white-space: nowrap;
  }
  /* The name shows only where every game has room for it. */
  @media (width < 23em) {
    h1 {
      opacity: 0;
    }
  }
</style>
