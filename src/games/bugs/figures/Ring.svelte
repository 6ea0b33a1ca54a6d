<!-- The seconds, inside a ring that shows how much of the round or the wave is still to come. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';

  let { seconds, share }: { seconds: number; share: number } = $props();
</script>

<p>
  <svg viewBox="-24 -24 48 48" aria-hidden="true">
    <circle r="21" />
    <circle class="left" r="21" pathLength="1" stroke-dasharray="1" stroke-dashoffset={share - 1} />
  </svg>
  <span class="offscreen">{t('bugs.figure.time')}</span>
  <b class={{ long: seconds > 99 }} dir="ltr" data-stat="time">{seconds}</b>
</p>

<style>
  p {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    inline-size: var(--ring);
    aspect-ratio: 1;
  }
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--well);
    stroke-width: 5;
    rotate: -90deg;
  }
  .left {
    stroke: var(--accent-ink);
  }
  b {
    font: var(--font-heading);
    font-size: calc(var(--ring) * 0.43);
  }
  .long {
    font-size: calc(var(--ring) * 0.34);
  }
  @media (forced-colors: active) {
    svg {
      stroke: none;
    }
    .left {
      stroke: CanvasText;
    }
  }
</style>
