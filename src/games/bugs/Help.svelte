<script lang="ts">
  import { t } from '../../messages/t.ts';
  import Rule from '../../ui/Rule.svelte';
  import Canvas from './Canvas.svelte';
  import type { Deal } from './deal.ts';
  import { pagesFor } from './help-pages.ts';
  import Table from './Table.svelte';
  import { stillScene } from './view/scene.ts';
  import painter from './view/wild/worker.ts?worker&url';
  import Scenery from './wild/Scenery.svelte';

  let { deal }: { deal?: Deal } = $props();

  const pages = $derived(pagesFor(deal));
</script>

{#each pages as { title, text, setting = 'picnic', scene } (title)}
  <Rule title={t(title)}>
    {#snippet picture()}
      <Table>
        <Scenery {setting} />
        <Canvas {painter} units={170} scene={stillScene(scene)} />
      </Table>
    {/snippet}
    {text}
  </Rule>
{/each}
