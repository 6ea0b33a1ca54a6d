<!-- A button among a board's controls. It keeps its place, and its focus, while unavailable. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    icon: string;
    onclick: () => void;
    available?: boolean;
    /** What it costs, such as "3 points". It is shown, and ends the button's name. */
    cost?: string;
    /** Drawn as the thing to press next. */
    suggested?: boolean;
  }
  let { label, icon, onclick, available = true, cost, suggested = false }: Props = $props();
</script>

<button
  class={['button', { suggested }]}
  aria-disabled={!available}
  aria-label={cost && `${label}, ${cost}`}
  onclick={() => available && onclick()}
>
  <Icon path={icon} size={20} />
  <span>
    {label}
    {#if cost}<small>{cost}</small>{/if}
  </span>
</button>

<style>
  button {
    gap: 5px;
    padding: 2px 4px;
    font:
      700 clamp(0.75rem, 3.8vmin, 0.875rem)/1.1 system-ui,
      sans-serif;
    text-align: start;
  }
  @media (height < 380px) {
    button {
      min-height: 44px;
    }
  }
  small {
    display: block;
    font:
      0.6875rem/1.2 system-ui,
      sans-serif;
  }
  .suggested {
    border: 2px dashed #1b1d24;
    background: #f4c430;
    color: #1b1d24;
  }
</style>
