<script lang="ts">
  interface Props {
    label: string;
    value: string;
    error?: string | null;
    oninput: (value: string) => void;
  }
  let { label, value, error, oninput }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <input
    class="field"
    {id}
    {value}
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    maxlength="500"
    aria-invalid={Boolean(error)}
    aria-describedby={error && `${id}-error`}
    oninput={(event) => oninput(event.currentTarget.value)}
  />
  {#if error}<p class="error" id="{id}-error" role="alert">{error}</p>{/if}
</div>

<style>
  div {
    flex: 1 1 7.5rem;
    min-inline-size: 0;
  }
  label {
    display: block;
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
</style>
