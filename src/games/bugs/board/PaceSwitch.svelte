<!-- Offers the relaxed pace beside Start and Continue, with its price. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Switch from '../../../ui/Switch.svelte';

  interface Props {
    relaxed: boolean;
    /** The stars that it would cost. */
    price: number;
    /** At the board's foot, and not at its head. */
    low: boolean;
    onchange: (relaxed: boolean) => void;
  }
  let { relaxed, price, low, onchange }: Props = $props();
</script>

<div class={['pace', { low }]}>
  <Switch
    label={t('bugs.pace.switch')}
    note={t(price ? 'bugs.pace.price' : 'bugs.option.relaxed')}
    checked={relaxed}
    {onchange}
  />
</div>

<style>
  .pace {
    position: absolute;
    /* From the table's top, which a tall board leaves lower than its own. */
    inset-block-start: calc(max(0px, 50cqh - 75cqw) + min(var(--space-4), 2cqh));
    inline-size: min(320px, 100cqw, max(240px, 60cqh));
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--edge);
    line-height: 1.2;
  }
  .low {
    /* Above the first round's prompt, which floats over the foot of the table. */
    inset-block: auto 3.5rem;
  }
  /* A short board has no room for the switch beside a button in its middle. */
  @container (height < 480px) {
    .low {
      inset-block: 2cqh auto;
    }
  }
  @container (height < 360px) {
    .pace {
      padding: 0 var(--space-2);
      font-size: var(--text-s);
    }
    .pace ~ :global(.gate) {
      inset-block-end: 10cqh;
      inline-size: min(168px, 44cqh, 86cqw);
      font-size: min(var(--text-xl), 8cqh);
    }
  }
  @container (height < 170px) {
    .pace {
      inset-block-start: 0;
      font-size: var(--text-xs);
    }
    .pace ~ :global(.gate) {
      inset-block-end: 0;
    }
  }
</style>
