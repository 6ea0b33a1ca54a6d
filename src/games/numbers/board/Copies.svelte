<!-- A small picture of all nine columns as Generate would leave them, with the originals faded. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import { generate, type Cells } from '../model/cells.ts';
  import Sample from './Sample.svelte';

  /** It is sized for `rows`, so that its cells stay the same as the board shrinks. */
  let { cells, rows }: { cells: Cells; rows: number } = $props();
</script>

<figure aria-hidden="true">
  <figcaption>{t('numbers.copies')}</figcaption>
  <div><Sample cells={generate(cells) ?? cells} faded={cells.length} {rows} /></div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    block-size: 100%;
    margin: 0;
    padding-block-start: var(--space-2);
  }
  figcaption {
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
  }
  div {
    display: grid;
    place-content: start center;
    container-type: size;
  }
</style>
