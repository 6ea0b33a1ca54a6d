<!-- The end of a ride: the train pulls in on the month's postcard, and the day's piece is painted. -->
<script lang="ts">
  import { t } from '../../../../messages/t.ts';
  import type { Day } from '../../../../storage/results/days.ts';
  import { readDays } from '../../../../storage/results/read-days.ts';
  import { today } from '../../../state/now.ts';
  import { storage, store } from '../../../state/store.svelte.ts';
  import Mount from './Mount.svelte';
  import { isFinished, paintedOn } from './painting.ts';
  import Pieces from './Pieces.svelte';
  import Postcard from './Postcard.svelte';
  import { describeOutlook, describePainting, monthName, pieceName } from './words.ts';

  /** The date that the ride counted for. */
  let { date }: { date: string } = $props();

  let days = $state.raw<Day[]>();
  let arrived = $state(false);

  const painting = $derived(days && paintedOn(days, today(), date));

  $effect(() => {
    void storage.revision;
    void readDays(store).then((read) => (days = read));
  });
</script>

<a href="#/progress/postcards">
  <span class="picture">
    <Mount>
      <span class="blank"></span>
      {#if painting}
        {const { month, pieces, piece } = $derived(painting)}
        <Postcard {month} pieces={piece ? pieces - 1 : pieces} onarrive={() => (arrived = true)} />
        {#if arrived && piece}<span class="paint"><Postcard {month} {pieces} /></span>{/if}
      {/if}
    </Mount>
  </span>
  <span class="words">
    {#if days && painting}
      {const { month, pieces, piece } = $derived(painting)}
      <span class="offscreen">
        {t('postcard.of', { month: monthName(month) })}, {describePainting(painting)}.
      </span>
      <Pieces pieces={piece && !arrived ? pieces - 1 : pieces} />
      <b>
        {piece && !isFinished(painting)
          ? t('postcard.painted', { piece: pieceName(month, piece) })
          : describePainting(painting)}
      </b>
      <span class="muted">{describeOutlook(days, today())}</span>
    {/if}
  </span>
</a>

<style>
  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) var(--space-3);
    margin-block-end: var(--space-3);
    color: inherit;
    text-decoration: none;
  }
  .picture {
    inline-size: min(98%, max(132px, 100svh - 530px));
    rotate: -1deg;
  }
  .blank {
    aspect-ratio: 3 / 2;
  }
  .paint {
    mask: linear-gradient(100deg, black 44%, transparent 56%) left / 260% 100%;
    animation: paint calc(3 * var(--slow)) ease-in-out;
  }
  .words {
    position: relative;
    display: grid;
    flex: 1 1 8.5rem;
    align-content: center;
    min-block-size: 3.4rem;
    text-align: center;
    text-wrap: balance;
  }
  .words > :global([aria-hidden]) {
    justify-self: center;
    inline-size: min(100%, 200px);
    margin-block-end: var(--space-1);
  }
  b {
    font: var(--font-button);
  }
  @media (--landscape) {
    .picture {
      inline-size: min(55%, max(132px, 100svh - 530px));
    }
  }
  @keyframes paint {
    from {
      mask-position: right;
    }
  }
</style>
