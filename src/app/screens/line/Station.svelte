<!-- A station on the map, with its stars hung below its positioned parent. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Stars from '../../../ui/Stars.svelte';

  interface Props {
    game: string;
    number: number;
    stars: number;
    current: boolean;
  }
  let { game, number, stars, current }: Props = $props();
</script>

<a
  href="#/{game}/line/{number}"
  class={{ passed: stars }}
  aria-label={t('line.station', { number, stars })}
  aria-current={current ? 'step' : undefined}
>
  {number}
</a>
{#if stars}<span><Stars count={stars} size={15} /></span>{/if}

<style>
  a {
    display: grid;
    place-items: center;
    inline-size: 46px;
    block-size: 46px;
    border: 4px solid color-mix(in srgb, var(--accent-ink) 35%, var(--card));
    border-radius: var(--radius-full);
    background: var(--card);
    box-shadow: 0 0 0 3px var(--card);
    color: var(--muted);
    font: var(--font-subheading);
    font-size: min(var(--text-l), 24px);
    text-decoration: none;
    outline-offset: 3px;
  }
  .passed {
    border-color: color-mix(in srgb, var(--accent), var(--accent-ink) 40%);
    color: var(--ink);
  }
  [aria-current] {
    inline-size: 58px;
    block-size: 58px;
    border-color: var(--on-accent);
    background: var(--accent);
    box-shadow: 0 0 0 7px color-mix(in srgb, var(--accent-ink) 35%, transparent);
    color: var(--on-accent);
    font-size: min(var(--text-xl), 28px);
  }
  a:active {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  span {
    position: absolute;
    inset-block-start: calc(100% - 3px);
    inset-inline-start: 50%;
    translate: -50%;
    pointer-events: none;
    display: flex;
    padding: 2px var(--space-1);
    border-radius: var(--radius-full);
    background: var(--card);
    box-shadow: var(--shadow-card);
  }
</style>
