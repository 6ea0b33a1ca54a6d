<!-- A ride or a trip as a paper ticket. Its stars are stamped on it once it is done. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/t.ts';
  import { catalogue } from '../shell/catalogue.ts';
  import Perforation from './Perforation.svelte';

  interface Props {
    caption: string;
    title: string;
    stars: number;
    most: number;
    done: boolean;
    children: Snippet;
  }
  let { caption, title, stars, most, done, children }: Props = $props();
</script>

<article>
  <div class="band" aria-hidden="true">
    {#each catalogue as { id, colour } (id)}<i style:background={colour}></i>{/each}
  </div>
  <div class="head">
    <div>
      <p class="muted">{caption}</p>
      <h2 class="dateline">{title}</h2>
    </div>
    {#if most}
      <p class={['stamp', { done }]} role="img" aria-label={t('ticket.starsOf', { stars, most })}>
        <b data-stat="stars">{stars}</b>
        <span>{t('ride.outOf', { most })}</span>
      </p>
    {/if}
  </div>
  <Perforation />
  {@render children()}
</article>

<style>
  article {
    --stars: clamp(15px, 5vw, 22px);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow-float);
  }
  .band {
    display: flex;
    block-size: 10px;
  }
  i {
    flex: 1;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: clamp(var(--space-2), 2vh, var(--space-4)) var(--space-4);
  }
  .stamp {
    display: grid;
    flex: none;
    place-content: center;
    inline-size: clamp(3.5rem, 9vh, 4.5rem);
    aspect-ratio: 1;
    border: 2px dashed var(--edge);
    border-radius: var(--radius-full);
    color: var(--muted);
    font: var(--bold) var(--text-xs) / 1 var(--sign);
    text-align: center;
  }
  .stamp b {
    font: var(--font-title);
    line-height: 1;
  }
  .done {
    border: 4px double;
    color: var(--bad);
    rotate: 9deg;
    animation: stamp var(--slow) var(--spring);
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
