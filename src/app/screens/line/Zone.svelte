<!-- Ten stations of the map, on their track, in their scenery. -->
<script lang="ts">
  import { STATIONS_IN_ZONE, type LineEntry } from '../../../engine/contract/entry.ts';
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { train } from '../../../ui/icons.ts';
  import { expressPath } from '../../round/origins/express.ts';
  import Landscape from './Landscape.svelte';
  import type { Progress } from './progress.ts';
  import Station from './Station.svelte';
  import { trackOf, ZONE_HEIGHT, ZONE_WIDTH } from './track.ts';
  import Train from './Train.svelte';
  import ZoneSign from './ZoneSign.svelte';

  interface Props {
    game: string;
    line: LineEntry;
    /** Counted from 0. */
    index: number;
    /** Of this zone alone. */
    progress: Progress;
    /** The number of the station where the train stands. */
    current: number;
  }
  let { game, line, index, progress, current }: Props = $props();

  const zone = $derived(line.zones[index]!);
  const first = $derived(index * STATIONS_IN_ZONE + 1);
  const { stretches, exit, mirrored } = $derived(trackOf(index));
  const here = $derived(stretches[current - first]);
  const rails = $derived([
    ...stretches.map(({ path }, place) => ({
      path,
      travelled: first + place <= current || Boolean(progress.stars[place]),
    })),
    { path: exit, travelled: Boolean(progress.stars.at(-1)) },
  ]);
</script>

<section aria-label={t(zone.name)}>
  <div class="plot" dir="ltr" style:aspect-ratio="{ZONE_WIDTH} / {ZONE_HEIGHT}">
    <svg viewBox="0 0 {ZONE_WIDTH} {ZONE_HEIGHT}" aria-hidden="true" data-scene>
      <Landscape scenery={zone.scenery} before={line.zones[index - 1]?.scenery} {mirrored} />
      <path class="bed" d={rails.map(({ path }) => path).join('')} />
      {#each rails as { path, travelled } (path)}
        <path class={['rail', { travelled }]} d={path} />
      {/each}
      {#if here}<Train {...here.station} heading={here.heading} />{/if}
    </svg>
    <div class={['sign card', { mirrored }]}>
      <ZoneSign {line} {index} {progress} />
      <a href="#/{expressPath(game, zone.twist ?? '')}" dir="auto">
        {t('express.moreLikeThese')}<span class="offscreen">, {t(zone.name)}</span>
        <Icon path={train} size={18} />
      </a>
    </div>
    <ol>
      {#each stretches as { station }, place (place)}
        <li
          style:inset-inline-start="clamp(30px, {(station.x / ZONE_WIDTH) * 100}%, 100% - 30px)"
          style:inset-block-start="{(station.y / ZONE_HEIGHT) * 100}%"
        >
          <Station
            {game}
            number={first + place}
            stars={progress.stars[place] ?? 0}
            current={first + place === current}
          />
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    flex: none;
    overflow: clip;
  }
  .plot {
    position: relative;
    inline-size: min(100%, 440px, max(340px, 100vh));
    margin-inline: auto;
  }
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
  }
  path {
    fill: none;
  }
  .bed {
    stroke: var(--card);
    stroke-width: 17;
  }
  .rail {
    stroke: color-mix(in srgb, var(--accent-ink) 30%, var(--card));
    stroke-width: 10;
  }
  .travelled {
    stroke: color-mix(in srgb, var(--accent), var(--accent-ink) 40%);
  }
  .sign {
    position: absolute;
    inset-block-end: 3.5%;
    inset-inline: 31% 4%;
    padding: var(--space-2) var(--space-3) 0;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    min-block-size: 44px;
    margin-block-start: calc(-1 * var(--space-2));
    padding-block-start: var(--space-2);
    color: var(--accent-ink);
    font: var(--font-button);
    font-size: min(var(--text-s), 15px);
    text-decoration: none;
  }
  .mirrored {
    inset-inline: 4% 31%;
  }
  li {
    position: absolute;
    translate: -50% -50%;
  }
</style>
