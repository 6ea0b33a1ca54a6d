<script lang="ts">
  import { t } from '../../messages/t.ts';
  import { drawQr } from './qr.ts';

  let { text }: { text: string } = $props();

  const code = $derived(drawQr(text));
</script>

{#if code}
  <svg class="square" viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t('qr.label')}>
    <rect width="100%" height="100%" fill="#fff" />
    <path d={code.path} />
  </svg>
{:else}
  <p class="muted">{t('qr.tooLong')}</p>
{/if}

<style>
  .square {
    display: block;
    aspect-ratio: 1;
    border-radius: var(--radius-s);
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
