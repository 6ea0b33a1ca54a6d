<!-- Above the board: what is left, the score or the stars in hand, and the limits as pips. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { flag } from '../../../ui/icons.ts';
  import Stars from '../../../ui/Stars.svelte';
  import { digitsOf, gemCount } from '../model/cells.ts';
  import { isAvailable, type State } from '../model/state.ts';
  import Kinds from './Kinds.svelte';
  import Pips from './Pips.svelte';

  interface Props {
    game: State;
    /** The stars still in reach. */
    stars: number;
    onresign?: () => void;
  }
  let { game, stars, onresign }: Props = $props();

  const { deal, position } = $derived(game);
  const left = $derived(deal.gems ? gemCount(position.cells) : digitsOf(position.cells).length);
</script>

<div class="figures">
  <p class="left">
    <b data-stat={deal.gems ? 'gems' : 'digits'} style:--digits={`${left}`.length}>{left}</b>
    {t(deal.gems ? 'numbers.figure.gems' : 'numbers.figure.digits', { left })}
  </p>
  {#if deal.scored}
    <p class="end">
      <b data-stat="score">{game.score}</b>
      {t('numbers.figure.score', { score: game.score })}
    </p>
    <p class="limit">
      <b data-stat="generates">{game.generates}</b>
      {t('numbers.figure.generates', { generates: game.generates })}
      {#if deal.marks}<Pips
          count={deal.marks[1]}
          filled={game.generates}
          marks={deal.marks}
          reach={stars}
        />{/if}
      <span class="offscreen">{t('numbers.figure.stars', { stars })}</span>
    </p>
    {#if onresign && isAvailable(game, 'resign')}
      <button class="button quiet" aria-label={t('numbers.resign')} onclick={onresign}>
        <Icon path={flag} size={18} /><span>{t('numbers.resign')}</span>
      </button>
    {/if}
  {:else}
    <p class="end">
      <Stars count={stars} size={22} label={t('numbers.figure.stars', { stars })} />
    </p>
    {#if deal.pairs !== undefined && position.pairs !== undefined}
      <p class="limit">
        <b data-stat="pairs">{position.pairs}</b>
        {t('numbers.figure.pairs', { pairs: position.pairs })}
        <Pips count={deal.pairs} filled={position.pairs} />
      </p>
    {/if}
    {#if deal.diagonals}<p class="twist">{t('numbers.twist.diagonals')}</p>{/if}
  {/if}
  {#if deal.scored}<div class="kinds"><Kinds cells={position.cells} /></div>{/if}
</div>

<style>
  .figures {
    position: relative;
    display: grid;
    flex: 0 1 440px;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: var(--space-2);
    min-inline-size: 0;
    color: var(--muted);
    font: var(--font-small);
  }
  b {
    color: var(--ink);
    font: var(--font-heading);
  }
  .left b {
    /* As wide in any font, so that the words after it stay put when Kanit arrives. */
    display: inline-block;
    min-inline-size: calc(var(--digits) * 0.66em);
    font: var(--font-display);
    font-size: clamp(var(--text-xl), 5vh, var(--text-3xl));
  }
  .end {
    text-align: end;
  }
  .limit {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1;
    align-items: center;
    column-gap: var(--space-1);
    overflow-wrap: anywhere;
    min-block-size: var(--space-6);
  }
  .limit b {
    min-inline-size: 1ch;
    font: var(--font-subheading);
  }
  button {
    grid-area: 2 / 2;
    align-self: center;
    gap: var(--space-1);
    /* It is taller than its row, which must not grow when it appears. */
    margin-block: calc(-1 * var(--space-2));
    padding-inline: var(--space-1);
  }
  .twist {
    grid-area: 2 / 2;
    align-self: center;
    padding: 2px var(--space-2);
    border-radius: var(--radius-full);
    background: var(--accent-wash);
    color: var(--ink);
    font: var(--font-caption);
    text-align: center;
  }
  .kinds {
    grid-column: 1 / -1;
    padding-block: var(--space-2) var(--space-1);
  }
  @media (height < 700px) {
    .kinds {
      display: none;
    }
  }
  @media (--narrow) or (--landscape) {
    button span {
      display: none;
    }
  }
  /* In a split screen the board needs the height of the second row. */
  @media (--tiny) and (not (--landscape)) {
    .figures {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      font: var(--font-caption);
    }
    .limit {
      min-block-size: 0;
    }
    .limit :global(span) {
      display: none;
    }
    .end {
      order: 1;
    }
  }
</style>
