<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();

  /** Beyond this the squares are too small for one phone to read from another's screen. */
  const MAX_LENGTH = 850;

  const code = $derived(text.length <= MAX_LENGTH ? encode(text, { border: 4 }) : null);
  const squares = $derived(
    code?.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="QR code of the link">
    <rect width="100%" height="100%" fill="#fff" />
    <path d={squares} fill="#000" />
  </svg>
{:else}
  <p class="muted">This position is too long for a QR code. Copy the link instead.</p>
{/if}

<style>
  svg {
    align-self: center;
    width: min(100%, 300px, max(170px, 100vh - 400px));
    border-radius: 8px;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
