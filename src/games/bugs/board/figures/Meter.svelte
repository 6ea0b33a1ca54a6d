<!-- A row of segments that fill as a run of hits goes on. -->
<script lang="ts">
  let { filled, of }: { filled: number; of: number } = $props();
</script>

<span class={{ full: filled === of }} dir="ltr" aria-hidden="true">
  {#each { length: of }, at (at)}<i class={{ filled: at < filled }}></i>{/each}
</span>

<style>
  span {
    display: flex;
    flex: 1;
    gap: 2px;
  }
  i {
    flex: 1;
    block-size: 7px;
    border-radius: var(--radius-xs);
    background: var(--edge);
  }
  .filled {
    background: var(--accent-ink);
  }
  .full .filled {
    background: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold-edge);
  }
  @media (forced-colors: active) {
    .filled {
      border: 3px solid;
    }
  }
</style>
