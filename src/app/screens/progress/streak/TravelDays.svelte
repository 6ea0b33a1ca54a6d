<!-- The choice of travel days, in Settings. Each change is dated, so that it leaves the past alone. -->
<script lang="ts">
  import { weekdayOf } from '../../../../engine/ride.ts';
  import { DAYS_OFF } from '../../../../engine/streak.ts';
  import { weekdaysOn } from '../../../../engine/travel.ts';
  import { t } from '../../../../messages/t.ts';
  import { formatDate } from '../../../parts/format.ts';
  import { today } from '../../../state/now.ts';
  import { settings } from '../../../state/settings.svelte.ts';
  import { weekOf } from './week.ts';

  const id = $props.id();
  const chosen = $derived(weekdaysOn(settings.current.travel, today()));

  function toggle(weekday: number, on: boolean) {
    const weekdays = on ? [...chosen, weekday].sort() : chosen.filter((day) => day !== weekday);
    settings.change({ travel: [{ from: today(), weekdays }] });
  }
</script>

<section class="card stack">
  <h2 {id}>{t('streak.travel')}</h2>
  <div role="group" aria-labelledby={id}>
    {#each weekOf(today()) as date (date)}
      {const weekday = $derived(weekdayOf(date))}
      <label>
        <input
          type="checkbox"
          aria-label={formatDate(date, { weekday: 'long' })}
          checked={chosen.includes(weekday)}
          onchange={({ currentTarget }) => toggle(weekday, currentTarget.checked)}
        />
        <span aria-hidden="true">{formatDate(date, { weekday: 'narrow' })}</span>
      </label>
    {/each}
  </div>
  <p class="muted">{t('streak.rules', DAYS_OFF)}</p>
</section>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--tap), 1fr));
    margin-inline: calc(-1 * var(--space-2));
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-block-size: var(--tap);
  }
  input {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    border-radius: var(--radius-full);
    outline-offset: -2px;
    appearance: none;
    cursor: pointer;
  }
  span {
    display: grid;
    place-items: center;
    inline-size: 38px;
    block-size: 38px;
    border: 2px dashed var(--outline);
    border-radius: var(--radius-full);
    color: var(--muted);
    font: var(--bold) min(var(--text-m), 6vw) / 1 var(--sign);
  }
  :checked + span {
    border: 2px solid var(--gold-edge);
    background: var(--gold);
    color: var(--on-gold);
  }
  /* Seven do not fit in one row, so they go four and three. */
  @media (--narrow) {
    div {
      grid-template-columns: repeat(4, 1fr);
    }
  }
</style>
