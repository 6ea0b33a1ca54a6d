<script lang="ts">
  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  let { label, checked, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
  {label}
  <span aria-hidden="true"></span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 48px;
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    appearance: none;
    cursor: pointer;
  }
  span {
    flex: none;
    width: 52px;
    padding: 3px;
    border: 2px solid var(--outline);
    border-radius: 16px;
    color: var(--outline);
    transition: background 0.15s;
  }
  span::before {
    content: '';
    display: block;
    width: 0;
    border: 10px solid;
    border-radius: 50%;
    transition: translate 0.15s;
  }
  :checked + span {
    border-color: var(--good);
    background: var(--good);
    color: var(--card);
  }
  :checked + span::before {
    translate: 22px;
  }
</style>
