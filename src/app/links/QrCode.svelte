<script lang="ts">
  import { encodeQr } from './qr.ts';

  let { text }: { text: string } = $props();

  /** The blank margin that readers need, in squares. */
  const QUIET = 4;
  const code = $derived(encodeQr(text));
</script>

{#if code}
  {const side = $derived(code.length + 2 * QUIET)}
  <svg viewBox="{-QUIET} {-QUIET} {side} {side}" role="img" aria-label="QR code of the link">
    <rect x={-QUIET} y={-QUIET} width={side} height={side} fill="#fff" />
    <path
      d={code
        .map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')).join(''))
        .join('')}
    />
  </svg>
{:else}
  <p class="muted">This position is too long for a QR code. Copy the link instead.</p>
{/if}

<style>
  svg {
    display: block;
    border-radius: 8px;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
