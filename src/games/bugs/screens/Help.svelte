<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Rule from '../../../ui/Rule.svelte';
  import Canvas from '../board/Canvas.svelte';
  import { stillScene } from '../board/painting/scene.ts';
  import Table from '../board/Table.svelte';
  import type { Deal } from '../model/deal.ts';
  import { pagesFor } from './help-pages.ts';

  let { deal }: { deal?: Deal } = $props();

  const pages = $derived(pagesFor(deal));
</script>

{#each pages as { title, text, setting, scene } (title)}
  <Rule title={t(title)}>
    {#snippet picture()}
      <Table {setting}>
        <Canvas units={170} scene={stillScene(scene)} />
      </Table>
    {/snippet}
    {text}
  </Rule>
{/each}
