<!-- Asks how long the player has, and for which games. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Rating } from '../../../engine/rating.ts';
  import { t } from '../../../messages/t.ts';
  import type { Settings } from '../../../storage/settings.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { tick } from '../../../ui/icons.ts';
  import Switch from '../../../ui/Switch.svelte';
  import Choices from '../../parts/Choices.svelte';
  import { gamesOf } from '../../round/express/trip.ts';
  import { catalogue } from '../../shell/catalogue.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { store } from '../../state/store.svelte.ts';
  import AimChoice from './AimChoice.svelte';
  import { describeRating } from './words.ts';

  const LENGTHS = [3, 10, 20];

  let ratings = $state.raw<Rating[]>([]);

  const choice = $derived(settings.current.tripChoice);
  const chosen = $derived(gamesOf(choice));

  const change = (changes: Partial<Settings['tripChoice']>) =>
    settings.change({ tripChoice: { ...choice, ...changes } });

  function toggle(id: string, taken: boolean) {
    const others = choice.leftOut.filter((other) => other !== id);
    change({ leftOut: taken ? others : [...others, id] });
  }

  onMount(async () => {
    const standings = await Promise.all(catalogue.map(({ id }) => store.attempts.standing(id)));
    ratings = standings.map(({ rating }) => rating);
  });
</script>

<Choices
  label={t('trip.length')}
  choices={LENGTHS.map((minutes) => ({
    value: `${minutes}`,
    label: t('trip.minutes', { minutes }),
  }))}
  value={`${choice.minutes}`}
  onchange={(minutes) => change({ minutes: Number(minutes) })}
/>

<fieldset>
  <legend class="label">{t('trip.games')}</legend>
  <div class="card">
    {#each catalogue as entry, index (entry.id)}
      {const barred = $derived(choice.standing && entry.express.againstClock)}
      {const rating = $derived(ratings[index])}
      <label style="--accent: {entry.colour}">
        <input
          type="checkbox"
          aria-label={t(entry.name)}
          aria-describedby="{entry.id}-rating"
          checked={chosen.includes(entry)}
          disabled={barred}
          onchange={({ currentTarget }) => toggle(entry.id, currentTarget.checked)}
        />
        <span class="roundel"><Icon path={entry.icon} size={20} /></span>
        <span class="words">
          <b>{t(entry.name)}</b>
          <small id="{entry.id}-rating">
            {barred ? t('trip.againstClock') : rating ? describeRating(rating) : ''}
          </small>
        </span>
        <span class="box"><Icon path={tick} size={18} /></span>
      </label>
    {/each}
  </div>
</fieldset>

<Switch
  label={t('trip.standing')}
  note={t('trip.standing.note')}
  checked={choice.standing}
  onchange={(standing) => change({ standing })}
/>
<AimChoice />

<style>
  fieldset {
    min-inline-size: 0;
    padding: 0;
    border: 0;
  }
  .card {
    padding: var(--space-1) 0;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-block-size: clamp(var(--tap), 6.4vh, 56px);
    padding-inline: var(--space-3);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    inline-size: 100%;
    block-size: 100%;
    border-radius: var(--radius-s);
    outline-offset: -3px;
    appearance: none;
    cursor: pointer;
  }
  .roundel,
  .box {
    display: grid;
    flex: none;
    place-items: center;
    border: 2px solid var(--outline);
  }
  .roundel {
    inline-size: 36px;
    block-size: 36px;
    border-radius: var(--radius-full);
    color: var(--outline);
  }
  .box {
    inline-size: 26px;
    block-size: 26px;
    border-radius: 8px;
    color: transparent;
  }
  :checked ~ :is(.roundel, .box) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  :disabled ~ .box {
    visibility: hidden;
  }
  .words {
    display: grid;
    flex: 1;
    min-inline-size: 0;
  }
  b {
    font: var(--font-button);
  }
  small {
    min-block-size: 1.3em;
    color: var(--muted);
    font: var(--font-caption);
  }
  @media (forced-colors: active) {
    :not(:checked) ~ .box :global(svg) {
      visibility: hidden;
    }
  }
</style>
