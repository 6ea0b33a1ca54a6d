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

<section>
  <div class="picture" aria-hidden="true">{@render picture()}</div>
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
    gap: 14px;
    padding: 12px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    --ground: var(--card);
    background: var(--ground);
  }
  .picture {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: clamp(96px, 31vw, 136px);
    aspect-ratio: 1;
    container-type: size;
  }
  .words {
    flex: 1 1 8rem;
    min-width: 0;
    font-size: 0.9375rem;
  }
  h2 {
    margin-bottom: 2px;
    font-size: 1.125rem;
  }
</style>
