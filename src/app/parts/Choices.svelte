<!-- A radio group drawn as a row of buttons. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    choices: readonly { value: Value; label: string; note?: string }[];
    value: string | undefined;
    onchange: (value: Value) => void;
  }
  let { label, choices, value, onchange }: Props = $props();

  const name = $props.id();
  const note = $derived(choices.find((choice) => choice.value === value)?.note);
</script>

<fieldset role="radiogroup" aria-describedby={note && name}>
  <legend class="label">{label}</legend>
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
      {note ?? 'Pick one.'}
    </p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--well);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding-inline: 4px;
    border-radius: 12px;
    font-size: clamp(0.8125rem, 4vw, 1rem);
    font-weight: 600;
    transition: background 0.15s;
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 0 0 1px var(--accent-ink);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  p {
    min-height: 1.4em;
    margin-top: 4px;
    font-size: 0.8125rem;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 4px solid Highlight;
      outline-offset: -4px;
    }
  }
</style>
