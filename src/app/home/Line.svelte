<!-- The metro line: a stop for each game, and beside it today's line of dailies. -->
<script lang="ts">
  import { count } from '../../engine/words.ts';
  import { t } from '../../messages/t.ts';
  import Icon from '../../ui/Icon.svelte';
  import { play, tick } from '../../ui/icons.ts';
  import { catalogue } from '../catalogue.ts';
  import type { Summary } from './summary.ts';

  let { summary }: { summary: Summary | null } = $props();
</script>

<div class="line">
  <p class="legend">
    <span>{summary?.streak ? `Streak: ${count(summary.streak, 'day')}` : ''}</span>
    <b>Daily</b>
  </p>
  <ol>
    {#each catalogue as game (game.id)}
      {const done = $derived(summary?.done.includes(game.id))}
      <li style="--accent: {game.colour}">
        <a class="stop" href="#/{game.id}">
          <span class="roundel"><Icon path={game.icon} size={28} /></span>
          <span class="words">
            <span class="name">
              {t(game.name)}
              {#if summary?.rounds.some((round) => round.game === game.id)}<small>
                  Paused
                </small>{/if}
            </span>
            <span class="detail">{summary?.best[game.id] || t(game.tagline)}</span>
          </span>
        </a>
        <a
          class={['daily', { done }]}
          href="#/{game.id}/daily"
          aria-label="Daily {t(game.name)}, {done ? 'done' : 'not done'}"
        >
          <span>
            <Icon path={done ? tick : play} size={16} />
          </span>
        </a>
      </li>
    {/each}
  </ol>
</div>

<style>
  .legend {
    display: grid;
    grid-template-columns: 1fr auto;
    padding-left: 68px;
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.25;
  }
  .legend b {
    min-width: 52px;
    text-align: center;
  }
  li {
    display: flex;
    min-height: var(--stop);
  }
  a {
    position: relative;
    display: flex;
    align-items: center;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  /* Each stop draws its own stretch of track. */
  a::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 22px;
    border-left: 12px solid var(--accent);
  }
  li:first-child a::before {
    top: 50%;
  }
  li:last-child a::before {
    bottom: 50%;
  }
  .stop {
    flex: 1;
    gap: 12px;
    min-width: 0;
  }
  .roundel,
  .daily span {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    border-radius: 50%;
    color: var(--on-accent);
    transition: scale 0.12s;
  }
  .roundel {
    width: 56px;
    height: 56px;
    border: 3px solid var(--paper);
    background: var(--accent);
  }
  /* Stops this close together would hide the track between them. */
  @media (height < 380px) {
    .roundel {
      transform: scale(0.8);
    }
  }
  a:hover > :first-child {
    scale: 1.06;
  }
  a:active > :first-child {
    scale: 0.92;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 4px;
    font: 600 clamp(1.1875rem, 6vmin, 1.625rem) / 1.15 var(--sign);
  }
  small {
    padding: 2px 6px;
    border: 1px solid;
    border-radius: 9px;
    color: var(--accent-ink);
    font:
      700 0.6875rem/1.2 system-ui,
      sans-serif;
  }
  .detail {
    overflow: hidden;
    color: var(--muted);
    font-size: clamp(0.75rem, 3.7vmin, 0.9375rem);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* Enlarged text would leave too little of it on one line. */
  @media (width < 19em) {
    .detail {
      white-space: normal;
    }
  }
  .daily {
    flex: none;
    justify-content: center;
    width: 52px;
  }
  .daily::before {
    left: 24px;
    border-left: 4px solid var(--edge);
  }
  .daily span {
    width: 34px;
    height: 34px;
    border: 3px solid;
    background: var(--card);
    color: var(--accent-ink);
  }
  .done span {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
