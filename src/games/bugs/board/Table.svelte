<!-- Fills its parent, and holds a ground with its children on top. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Setting } from '../model/deal.ts';
  import type { Point } from '../model/table.ts';
  import Ground from './Ground.svelte';

  interface Props {
    setting?: Setting | undefined;
    plates?: readonly Point[];
    children: Snippet;
  }
  let { setting = 'picnic', plates, children }: Props = $props();
</script>

<div><Ground {setting} {plates} />{@render children()}</div>

<style>
  div {
    --ground: #efd7ac;
    --cloth: #fffdf7;
    --check: #5fa9b833;
    position: relative;
    inline-size: 100%;
    block-size: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    outline: 1px solid transparent;
    container-type: size;
  }
  :global([data-theme='dark']) div {
    --ground: #3d3028;
    --cloth: #17242c;
  }
</style>
