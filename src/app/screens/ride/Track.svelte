<!--
  A ride's five stops on their track, with the stars earned and the train at the next one. It is drawn
  for a card; on another ground, set --card, --edge and --muted.
-->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Stars from '../../../ui/Stars.svelte';
  import { liveryOf } from '../../parts/train/liveries.ts';
  import Train from '../../parts/train/Train.svelte';
  import type { Stop, Stops } from '../../round/ride.ts';

  interface Props {
    ride: Stops;
    /** The id of the train's livery. */
    livery: string;
    /** The index of the stop that the train has just left. It glides on from there. */
    from?: number;
    /** Each stop is a link to its board or its ticket. */
    links?: boolean;
  }
  let { ride, livery, from, links = false }: Props = $props();

  const at = $derived(ride.next ? ride.stops.indexOf(ride.next) : ride.stops.length - 1);

  const nameOf = ({ game, stars, skipped }: Stop, index: number) =>
    t('home.track.stop', {
      number: index + 1,
      game: t(game.name),
      state: skipped ? 'skipped' : stars === null ? 'ahead' : 'done',
      stars: stars ?? 0,
    });
</script>

{#snippet face({ game, stars }: Stop)}
  <span class="roundel"><Icon path={game.icon} /></span>
  {#if stars !== null}<Stars count={stars} />{/if}
{/snippet}

<div class="track">
  <div class="stops">
    {#each ride.stops as stop, index (index)}
      <div
        class={['stop', { done: stop.result, skipped: stop.skipped, next: stop === ride.next }]}
        style:--accent={stop.game.colour}
      >
        {#if links}
          <a class="face" href="#/{stop.path}" aria-label={nameOf(stop, index)}>
            {@render face(stop)}
          </a>
        {:else}
          <span class="face" role="img" aria-label={nameOf(stop, index)}>{@render face(stop)}</span>
        {/if}
      </div>
    {/each}
    <span
      class={['train', { glides: from !== undefined }]}
      style:--at={at}
      style:--from={from ?? at}
    >
      <Train livery={liveryOf(livery)} />
    </span>
  </div>
</div>

<style>
  .track {
    inline-size: 100%;
    container-type: inline-size;
  }
  /* One em is a star's width, and everything else is measured by it. */
  .stops {
    position: relative;
    display: flex;
    font-size: 4.3cqi;
  }
  .stop {
    position: relative;
    flex: 1;
    color: var(--muted);
  }
  .stop:has(+ .stop)::before {
    content: '';
    position: absolute;
    inset-block-start: 2.8em;
    inset-inline: 50% -50%;
    border-block-start: 0.4em solid var(--edge);
  }
  .stop.done:has(+ .stop)::before {
    border-color: var(--accent);
  }
  .face {
    position: relative;
    display: grid;
    grid-template-rows: 3em 1.2em;
    place-items: end center;
    padding-block-start: 1.5em;
    border-radius: var(--radius);
    color: inherit;
    outline-color: currentColor;
    outline-offset: -3px;
  }
  .roundel {
    display: grid;
    place-items: center;
    place-self: center;
    inline-size: 2.6em;
    block-size: 2.6em;
    border: 2px solid;
    border-radius: var(--radius-full);
    background: var(--card);
  }
  .roundel > :global(svg) {
    inline-size: 66%;
    block-size: 66%;
  }
  .skipped .roundel {
    border-style: dashed;
  }
  :is(.done, .next) .roundel {
    background: var(--accent);
    color: var(--on-colour);
  }
  .next .roundel {
    inline-size: 3em;
    block-size: 3em;
    box-shadow: 0 0 0 0.2em color-mix(in srgb, var(--accent) 40%, transparent);
  }
  a:active .roundel {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  .train {
    position: absolute;
    inline-size: 20%;
    padding-inline: 2.4%;
    translate: calc(var(--at) * var(--forward) * 100%);
    pointer-events: none;
  }
  .glides {
    animation: glide calc(2 * var(--slow)) ease-in-out var(--slow) backwards;
  }
  @keyframes glide {
    from {
      translate: calc(var(--from) * var(--forward) * 100%);
    }
  }
</style>
