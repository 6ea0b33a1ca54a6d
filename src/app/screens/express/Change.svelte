<!-- A change of rating, with its sign. -->
<script lang="ts">
  let { by }: { by: number } = $props();
</script>

<span dir="ltr" class={{ up: by > 0, down: by < 0 }}>
  {by < 0 ? '−' : by ? '+' : '±'}{Math.abs(by)}
</span>

<style>
  span {
    color: var(--muted);
    font: var(--font-button);
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
