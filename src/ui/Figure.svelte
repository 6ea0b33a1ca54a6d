<!-- One labelled number above a board. It shows a dash until the number is known. -->
<script lang="ts">
  let { label, stat, value }: { label: string; stat: string; value: number | null } = $props();
</script>

<p>
  <span>{label}</span>
  <b data-stat={stat}>{value ?? '–'}</b>
</p>

<style>
  p {
    display: grid;
    flex: 0 1 120px;
    align-content: end;
    min-width: 0;
    text-align: center;
  }
  span {
    color: var(--muted);
    font-size: min(max(0.75rem, 1.7vmin), 4.6vw);
    line-height: 1.3;
  }
  b {
    font: 700 min(max(1.5rem, 3.4vh), 9vw) / 1.1 var(--mono);
  }
</style>
