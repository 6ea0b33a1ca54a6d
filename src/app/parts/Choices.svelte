<!-- A radio group drawn as a row of buttons. -->
<script lang="ts" generics="Value extends string">
  import { t } from '../../messages/t.ts';

  interface Props {
    label: string;
    /** Only a screen reader gets the label. */
    hideLabel?: boolean;
    choices: readonly { value: Value; label: string; note?: string }[];
    value: string | undefined;
    onchange: (value: Value) => void;
  }
  let { label, hideLabel = false, choices, value, onchange }: Props = $props();

  const name = $props.id();
  const note = $derived(choices.find((choice) => choice.value === value)?.note);
</script>

<fieldset role="radiogroup" aria-describedby={note && name}>
  <legend class={hideLabel ? 'offscreen' : 'label'}>{label}</legend>
  <div>
    {#each choices as choice (choice.value)}
      <label>
        <input
          type="radio"
          {name}
          checked={choice.value === value}
          onchange={() => onchange(choice.value)}
        />
        {choice.label}
      </label>
    {/each}
  </div>
  {#if choices.some((choice) => choice.note)}<p class="muted" id={name}>
      {note ?? t('menu.pickOne')}
    </p>{/if}
</fieldset>

<style>
  fieldset {
    min-inline-size: 0;
    padding: 0;
    border: 0;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--well);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-inline-size: var(--tap);
    min-block-size: var(--tap);
    padding-inline: var(--space-1);
    border-radius: calc(var(--radius) - 3px);
    color: var(--muted);
    font: var(--font-button);
    font-size: clamp(0.93 * var(--text-s), 4vmin, var(--text-m));
    text-align: center;
  }
  label:has(:checked) {
    background: var(--card);
    box-shadow:
      inset 0 0 0 2px var(--accent-ink),
      var(--shadow-card);
    color: var(--accent-ink);
  }
  input {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  p {
    min-block-size: 1.35em;
    margin-block-start: var(--space-1);
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 4px solid Highlight;
      outline-offset: -4px;
    }
  }
</style>
