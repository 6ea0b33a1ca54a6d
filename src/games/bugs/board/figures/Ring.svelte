<!-- The seconds, inside a ring that shows how much of the round or the wave is still to come. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';

  let { seconds, share }: { seconds: number; share: number } = $props();
</script>

<p style:--gone="{1 - share}turn">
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
    border-radius: var(--radius-full);
    background:
      radial-gradient(closest-side, var(--paper) 77%, transparent 80%),
      conic-gradient(var(--edge) var(--gone), var(--accent-ink) calc(var(--gone) + 1deg));
  }
  b {
    font: var(--font-heading);
    font-size: calc(var(--ring) * 0.43);
  }
  .long {
    font-size: calc(var(--ring) * 0.34);
  }
</style>
