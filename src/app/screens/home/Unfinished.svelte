<!-- Paused dailies, links, stations and stops, which have places of their own and so can pile up. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import type { Round } from '../../../storage/records.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { bin } from '../../../ui/icons.ts';
  import { roundLabel } from '../../parts/labels.ts';
  import WayButton from './WayButton.svelte';
  import { wayBackTo, type Way } from './ways.ts';

  interface Props {
    rounds: Round[];
    /** The ways back to the first ride and to yesterday's. */
    rides: Way[];
    ongo?: (way: Way) => void;
    onremove?: (round: Round) => void;
  }
  let { rounds, rides, ongo, onremove }: Props = $props();
</script>

<section>
  <h2>{t('home.unfinished')}</h2>
  {#each rides as way (way.path)}<div><WayButton {way} {ongo} /></div>{/each}
  {#each rounds as round (round.id)}
    {const way = $derived(wayBackTo(round))}
    <div>
      <WayButton {way} {ongo} />
      <button
        class="button"
        aria-label={t('home.remove', {
          game: t(way.game.name),
          round: roundLabel(way.game, round),
        })}
        onclick={() => onremove?.(round)}
      >
        <Icon path={bin} />
      </button>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding-block-end: var(--space-4);
  }
  h2 {
    font: var(--font-subheading);
  }
  div {
    display: flex;
    gap: var(--space-2);
    min-inline-size: 0;
  }
</style>
