<!-- A train that runs once along the foot of the board, with a carriage for each of these places. -->
<script lang="ts">
  import type { Place } from '../../model/departures.ts';
  import Picture from './Picture.svelte';

  let { places }: { places: readonly Place[] } = $props();
</script>

<div class="track" dir="ltr" aria-hidden="true">
  <div class="train">
    {#each places as place (place)}<span><Picture {place} /></span>{/each}
    <svg viewBox="0 0 66 38">
      <circle cx="12" cy="34" r="4" /><circle cx="46" cy="34" r="4" />
      <path d="M4 0h28c14 0 30 16 33 26q1 6-6 6H4q-4 0-4-4V4q0-4 4-4z" fill="#fffdf7" />
      <path d="M0 22h63.300l1.7 4H0z" fill="#0b7a75" />
      <path d="M7 6h11v10H7zM23 6h10c7 0 13 4 19 10H23z" fill="#1b1d24" />
      <path d="M56 27h6v2.500h-6z" fill="#ffc531" />
    </svg>
  </div>
</div>

<style>
  .track {
    position: absolute;
    inset: auto 0 var(--inset);
    overflow: hidden;
    container-type: inline-size;
    pointer-events: none;
  }
  .train {
    display: flex;
    align-items: start;
    gap: 2px;
    inline-size: max-content;
    padding-inline: var(--space-2);
    background: var(--night);
    font-size: 20px;
    translate: -100% 0;
    animation: depart calc(5 * var(--slow)) cubic-bezier(0.3, 0.4, 0.7, 0.5);
  }
  span {
    --wheel: radial-gradient(circle, var(--on-night-muted) 4px, #0000 4.5px);
    padding: 4px 12px 10px;
    border-radius: 4px 4px 0 0;
    background:
      linear-gradient(#fffdf7 22px, #0b7a75 0 26px, #fffdf7 0 32px, #0000 0),
      var(--wheel) 5px 29px / 10px 10px no-repeat,
      var(--wheel) 33px 29px / 10px 10px no-repeat;
  }
  .train > svg {
    inline-size: 66px;
    fill: var(--on-night-muted);
  }
  @keyframes depart {
    to {
      translate: 100cqw 0;
    }
  }
</style>
