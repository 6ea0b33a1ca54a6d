<script lang="ts">
  import { t } from '../../messages/t.ts';

  let { text }: { text: string } = $props();

  const encoder = import('./qr.ts');
</script>

{#await encoder}
  <div class="square"></div>
{:then { drawQr }}
  {const code = $derived(drawQr(text))}
  {#if code}
    <svg
      class="square"
      viewBox="0 0 {code.size} {code.size}"
      role="img"
      aria-label={t('pages.qr.label')}
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={code.path} />
    </svg>
  {:else}
    <p class="muted">{t('pages.qr.tooLong')}</p>
  {/if}
{:catch}
  <p class="muted">{t('pages.qr.notLoaded')}</p>
{/await}

<style>
  .square {
    display: block;
    aspect-ratio: 1;
    border-radius: var(--radius-s);
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
