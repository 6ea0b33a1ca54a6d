<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  let { label, note, checked, onchange }: Props = $props();

  const id = $props.id();
</script>

<div>
  <input
    type="checkbox"
    {id}
    {checked}
    aria-describedby={note && `${id}-note`}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <p>
    <label for={id}>{label}</label>
    {#if note}<small class="muted" id="{id}-note">{note}</small>{/if}
  </p>
  <span aria-hidden="true"></span>
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-block-size: 52px;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    inline-size: 100%;
    block-size: 100%;
    border-radius: var(--radius-s);
    appearance: none;
    cursor: pointer;
  }
  p {
    display: grid;
    flex: 1;
    padding-block: var(--space-1);
  }
  label {
    font-weight: var(--bold);
  }
  span {
    flex: none;
    inline-size: 52px;
    padding: 3px;
    border: 2px solid var(--outline);
    border-radius: var(--radius-full);
    color: var(--outline);
    transition: background var(--quick);
  }
  span::before {
    content: '';
    display: block;
    inline-size: 0;
    border: 10px solid;
    border-radius: var(--radius-full);
    transition: margin var(--quick);
  }
  :checked ~ span {
    border-color: var(--good);
    background: var(--good);
    color: var(--card);
  }
  :checked ~ span::before {
    margin-inline-start: 22px;
  }
</style>
