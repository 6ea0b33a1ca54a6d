<!-- A button among a board's controls. It keeps its place, and its focus, while unavailable. -->
<script lang="ts">
  import { t } from '../messages/t.ts';
  import Icon from './Icon.svelte';
  import Stars from './Stars.svelte';

  interface Props {
    label: string;
    icon: string;
    onclick: () => void;
    available?: boolean;
    /** What it costs, such as "3 points". It is shown, and ends the button's name. */
    cost?: string;
    /** Stars that it costs as well, drawn on its corner. */
    badge?: number;
    /** Ends the name in place of `cost`, where there is a badge. */
    wholeCost?: string;
    /** Drawn as the thing to press next. */
    suggested?: boolean;
    /** Hears a tap while it is unavailable, so that the status line can say why. */
    onrefuse?: () => void;
    /** A double tap must not press it twice. */
    costly?: boolean;
  }
  let {
    label,
    icon,
    onclick,
    available = true,
    cost,
    badge,
    wholeCost,
    suggested = false,
    onrefuse,
    costly = false,
  }: Props = $props();
</script>

<button
  class={['button', { suggested, answers: onrefuse, priced: cost }]}
  aria-disabled={!available}
  aria-label={cost && t('play.tool.withCost', { label, cost: wholeCost ?? cost })}
  data-costly={costly || undefined}
  onclick={() => (available ? onclick() : onrefuse?.())}
>
  <Icon path={icon} size={20} />
  <span>
    {label}
    {#if cost}<small>{cost}</small>{/if}
  </span>
  {#if badge}
    <span class="badge" dir="ltr" aria-hidden="true">
      −<Stars count={badge} of={badge} size={12} />
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    gap: 6px;
    padding: 2px var(--space-1);
    font-size: clamp(var(--text-s), 4.6vmin, var(--text-m));
    line-height: 1.05;
    text-align: start;
  }
  .priced {
    font-size: clamp(var(--text-xs), 3.9vmin, var(--text-m));
  }
  @media (height <= 500px) {
    button {
      min-block-size: var(--tap);
    }
  }
  small {
    display: block;
    font: var(--font-caption);
    line-height: 1.1;
  }
  .badge {
    position: absolute;
    inset-block-start: -5px;
    inset-inline-end: 2px;
    display: flex;
    align-items: center;
    padding-inline: var(--space-1);
    border-radius: var(--radius-full);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--edge);
    color: var(--ink);
    font: var(--font-caption);
    line-height: 15px;
  }
  .answers[aria-disabled='true'] {
    pointer-events: auto;
  }
  .suggested {
    background: var(--gold);
    box-shadow: inset 0 0 0 2px var(--on-gold);
    color: var(--on-gold);
    animation: beckon var(--slow) var(--ease) 2;
  }
  @media (forced-colors: active) {
    .suggested {
      border: 3px dashed;
    }
  }
  @keyframes beckon {
    50% {
      scale: 1.05;
    }
  }
</style>
