<!-- One rule on a game's Rules screen: a small picture of a real board beside a few words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Drawn in a size container. The words must say all that it shows. */
    picture: Snippet;
    children: Snippet;
  }
  let { title, picture, children }: Props = $props();
</script>

<section class="card">
  <div class="picture" dir="ltr" aria-hidden="true">{@render picture()}</div>
  <div class="words">
    <h2>{title}</h2>
    <p>{@render children()}</p>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    --ground: var(--card);
  }
  .picture {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    inline-size: clamp(88px, 28vmin, 136px);
    aspect-ratio: 1;
    container-type: size;
  }
  .words {
    flex: 1 1 8rem;
    min-inline-size: 0;
    font: var(--font-small);
  }
  h2 {
    margin-block-end: var(--space-1);
    font: var(--font-subheading);
  }
</style>
