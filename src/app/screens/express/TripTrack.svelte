<!-- A trip as a stretch of track: a stop for each puzzle played, and the train where it has got to. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { flag, train } from '../../../ui/icons.ts';
  import { distanceOf, isOver, msLeft, type Trip } from '../../round/express/trip.ts';
  import { findGame } from '../../shell/catalogue.ts';

  let { trip }: { trip: Trip } = $props();

  const minutes = $derived(Math.max(1, Math.round(msLeft(trip) / 60_000)));
</script>

<div>
  <div class="track" aria-hidden="true">
    <span class="behind" style:inline-size="{100 * distanceOf(trip)}%">
      {#each trip.attempts as { id, game, ms } (id)}
        <i style:flex-grow={ms + 1} style:background={findGame(game)?.colour}></i>
      {/each}
      <span class="train"><Icon path={train} size={28} /></span>
    </span>
    <span class="end"><Icon path={flag} size={20} /></span>
  </div>
  <p class="muted">{isOver(trip) ? t('trip.arrived') : t('trip.left', { minutes })}</p>
</div>

<style>
  .track {
    position: relative;
    block-size: 8px;
    margin-block: 26px var(--space-1);
    margin-inline: 28px 22px;
    border-radius: var(--radius-full);
    background: var(--edge);
  }
  .behind {
    position: relative;
    display: flex;
    gap: 2px;
    block-size: 100%;
  }
  i {
    flex-basis: 0;
    border-radius: var(--radius-full);
  }
  .train,
  .end {
    position: absolute;
    inset-block-end: 100%;
    display: grid;
    scale: var(--forward) 1;
  }
  .train {
    inset-inline-end: 0;
    margin-block-end: -4px;
    animation: pull-in var(--slow) var(--ease);
  }
  .end {
    inset-inline-start: 100%;
    color: var(--muted);
  }
  p {
    text-align: center;
  }
  @keyframes pull-in {
    from {
      translate: calc(-20px * var(--forward));
    }
  }
</style>
