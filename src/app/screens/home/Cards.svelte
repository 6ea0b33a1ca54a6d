<!-- This month's postcard on the pile of earlier ones, as Home's way to the album. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { POSTCARD_ICON } from '../progress/postcards/icon.ts';
  import Mount from '../progress/postcards/Mount.svelte';
  import type { Painting } from '../progress/postcards/painting.ts';
  import Postcard from '../progress/postcards/Postcard.svelte';

  let { album = [] }: { album?: readonly Painting[] } = $props();

  const MOST_IN_PILE = 4;

  /** A card with nothing painted is left out, so that a first visit fetches no art. */
  const pile = $derived(album.filter(({ pieces }) => pieces).slice(0, MOST_IN_PILE));
</script>

<a href="#/progress/postcards" aria-label={t('postcards.title')} title={t('postcards.title')}>
  {#each pile as painting, depth (painting.month)}
    <span style:--depth={depth}><Mount><Postcard {...painting} /></Mount></span>
  {:else}
    <span class="card none"><Icon path={POSTCARD_ICON} /></span>
  {/each}
</a>

<style>
  a {
    --border: 2px;
    position: relative;
    flex: none;
    inline-size: calc(1.02 * var(--card-height));
    min-block-size: calc(0.7 * var(--card-height));
    border-radius: var(--radius);
    color: var(--muted);
    isolation: isolate;
  }
  span {
    position: absolute;
    inset: 0 var(--space-1);
    z-index: calc(-1 * var(--depth));
    display: grid;
    align-content: center;
    rotate: calc(4deg * var(--depth) - 4deg);
  }
  .none {
    inset: 0;
    place-content: center;
    padding: 0;
    rotate: none;
  }
</style>
