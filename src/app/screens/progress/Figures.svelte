<script lang="ts">
  let { figures }: { figures: readonly (readonly [label: string, value: string])[] } = $props();
</script>

<dl>
  {#each figures as [label, value], index (index)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
  }
  dt {
    color: var(--muted);
    font: var(--font-caption);
  }
  dd {
    font: var(--font-subheading);
  }
</style>
