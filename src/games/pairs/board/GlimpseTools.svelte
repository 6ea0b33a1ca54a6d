<!-- The two ways to take a glimpse. Their room stays afterwards, so that the board does not move. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Pointer from '../../../ui/Pointer.svelte';
  import type { Glimpse } from '../model/deal.ts';
  import { BEAT_MS, type Look } from '../model/glimpse.ts';

  interface Props {
    glimpse: Glimpse;
    look: Look | null;
    pointed: boolean;
    onlook: () => void;
    onpeek: () => void;
  }
  let { glimpse, look, pointed, onlook, onpeek }: Props = $props();
</script>

<div class="tools">
  {#if look?.showing}
    <div class="time" style:--beat="{BEAT_MS}ms">
      <div style:scale="{1 - look.beats / glimpse.beats} 1"></div>
    </div>
  {:else if look}
    {const seconds = $derived(Math.ceil(((glimpse.beats - look.beats) * BEAT_MS) / 1000))}
    {#if !look.beats}
      <button class={['button', { primary: look.peeks }]} data-costly onclick={onpeek}>
        {#if !look.peeks}
          {t('pairs.oneByOne')}
        {:else}
          {t(look.peeks < glimpse.tiles.length ? 'pairs.nextTile' : 'pairs.ready')}
        {/if}
      </button>
    {/if}
    {#if !look.peeks}
      <button
        class="button primary look"
        aria-label={t('pairs.lookFor', { seconds })}
        onclick={onlook}
      >
        {t('pairs.look')}
        <small>{t('pairs.seconds', { seconds })}</small>
        {#if pointed}<Pointer x="85%" size="30px" />{/if}
      </button>
    {/if}
  {/if}
</div>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-block-size: 48px;
  }
  .tools .button {
    gap: var(--space-1) 6px;
    position: relative;
    flex: 1 1 0;
    padding-inline: var(--space-2);
    font-size: clamp(var(--text-xs), 4.2vmin, var(--text-l));
  }
  .tools .look {
    flex-grow: 1.4;
  }
  small {
    font: var(--font-small);
  }
  .time {
    flex: 1;
    overflow: hidden;
    border-radius: var(--radius-full);
    background: var(--well);
  }
  .time div {
    block-size: var(--space-3);
    background: var(--accent-ink);
    transition: scale var(--beat) linear;
    forced-color-adjust: none;
  }
</style>
