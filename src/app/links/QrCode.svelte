<script lang="ts">
  import { t } from '../../messages/t.ts';

  let { text }: { text: string } = $props();

  let encoder = $state.raw<typeof import('./qr.ts') | 'failed'>();
  import('./qr.ts').then(
    (loaded) => (encoder = loaded),
    () => (encoder = 'failed'),
  );
  const code = $derived(typeof encoder === 'object' && encoder.drawQr(text));
</script>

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
{:else if encoder}
  <p class="muted">{t(encoder === 'failed' ? 'pages.qr.notLoaded' : 'pages.qr.tooLong')}</p>
{:else}
  <div class="square"></div>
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
