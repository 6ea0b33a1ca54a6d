<!-- A station's zone as a strip of track, with each station's best, and any milestone reached. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { STATIONS_IN_ZONE, type GameEntry } from '../../../engine/contract/entry.ts';
  import { starsOf } from '../../../engine/contract/mode.ts';
  import { t } from '../../../messages/t.ts';
  import type { Result } from '../../../storage/records.ts';
  import { cue } from '../../state/feedback.ts';
  import { store } from '../../state/store.svelte.ts';
  import Fireworks from '../line/Fireworks.svelte';
  import { starsAlong, zoneOf } from '../line/stars.ts';
  import { milestoneAt, type Milestone } from './milestones.ts';

  interface Props {
    entry: GameEntry;
    result: Result;
    number: number;
    fresh: boolean;
    celebrating?: boolean;
  }
  let { entry, result, number, fresh, celebrating = $bindable() }: Props = $props();

  let stars = $state.raw<number[]>([]);
  let milestone = $state.raw<Milestone | null>(null);

  const zone = $derived(zoneOf(number));
  const zoneName = $derived(t(entry.line.zones[zone]?.name ?? 'mode.other'));
  const strip = $derived(
    Array.from({ length: STATIONS_IN_ZONE }, (_, at) => zone * STATIONS_IN_ZONE + at + 1),
  );
  const own = $derived(starsOf(entry, result) ?? 0);
  const best = $derived(stars[number - 1] ?? 0);
  const isFinale = $derived(milestone?.of === 'line' && milestone.stars === milestone.most);

  onMount(async () => {
    const bests = await store.results.stations(entry.id);
    stars = starsAlong(entry, entry.line, bests);
    milestone = own ? milestoneAt(number, stars, bests.get(number)?.id === result.id) : null;
    celebrating = milestone !== null;
    if (celebrating && fresh) cue('chime');
  });
</script>

<section class={{ milestone }}>
  {#if isFinale}<div class="sky"><Fireworks /></div>{/if}
  {#if milestone}
    <strong>
      {isFinale
        ? t('line.everyStar')
        : milestone.of === 'line'
          ? t('ticket.lineEnd', { complete: milestone.complete, game: t(entry.name) })
          : t('ticket.zoneEnd', { complete: milestone.complete, zone: zoneName })}
    </strong>
  {/if}
  <div class="track" aria-hidden="true">
    {#each strip as station (station)}
      <i
        class={{
          passed: stars[station - 1],
          perfect: stars[station - 1] === 3,
          here: station === number,
        }}
      ></i>
    {/each}
  </div>
  <p>
    {#if milestone}
      {t('ticket.starsOf', { stars: milestone.stars, most: milestone.most })}
    {:else if best > own}
      {t('ticket.stationBest', { stars: best })}
    {:else}
      {t('ticket.zone', { number: zone + 1, zone: zoneName })}
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3);
    color: var(--muted);
    font: var(--font-caption);
    text-align: center;
  }
  .milestone {
    padding-block: var(--space-2);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--on-night-muted);
  }
  .sky {
    display: grid;
    justify-self: center;
    inline-size: min(100%, 24vh);
  }
  strong {
    color: var(--gold);
    font: var(--font-subheading);
  }
  .track {
    display: flex;
    align-items: center;
    justify-content: space-between;
    block-size: 22px;
    background: linear-gradient(var(--accent) 0 0) center / calc(100% - 12px) 5px no-repeat;
    forced-color-adjust: none;
  }
  i {
    inline-size: 14px;
    block-size: 14px;
    border: 3px solid var(--accent);
    border-radius: var(--radius-full);
    background: var(--card);
  }
  .passed {
    background: var(--accent);
  }
  .perfect {
    background: var(--gold);
  }
  .here {
    inline-size: 22px;
    block-size: 22px;
    border-width: 4px;
  }
</style>
