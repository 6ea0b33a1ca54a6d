<!-- One labelled number above a board. It shows a dash until the number is known. -->
<script lang="ts">
  let { label, stat, value }: { label: string; stat: string; value: number | null } = $props();
</script>

<p>
  <span>{label}</span>
  <b dir="ltr" data-stat={stat}>{value ?? '–'}</b>
</p>

<style>
  p {
    display: grid;
    flex: 0 1 120px;
    align-content: end;
    min-inline-size: 0;
    text-align: center;
  }
  span {
    color: var(--muted);
    font-size: min(max(var(--text-xs), 1.7vmin), 4.6vw);
    line-height: 1.3;
  }
  b {
    font: var(--font-title);
    font-size: min(clamp(var(--text-xl), 3.8vh, var(--text-3xl)), 9vw);
  }
</style>
