<!-- A way from Home that is no one game's: its name, and a line on where things stand there. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    path: string;
    icon: string;
    name: string;
    note: string;
  }
  let { path, icon, name, note }: Props = $props();
</script>

<a class="card" href="#/{path}">
  <b><Icon path={icon} size={20} />{name}</b>
  <bdi>{note}</bdi>
</a>

<style>
  a {
    display: grid;
    flex: 1 1 6.2rem;
    align-content: center;
    min-inline-size: 0;
    min-block-size: calc(0.7 * var(--card-height));
    padding: var(--space-1) clamp(6px, 8vw - 19px, var(--space-3));
    color: inherit;
    text-decoration: none;
    container-type: inline-size;
  }
  a:active {
    background-image: linear-gradient(var(--pressed) 0 0);
  }
  b {
    display: flex;
    align-items: center;
    gap: clamp(2px, 6vw - 17px, 6px);
    font: var(--font-button);
    font-size: max(var(--text-m), var(--card-height) / 5);
  }
  bdi {
    color: var(--muted);
    font: var(--font-caption);
  }
  @container (width < 6.2rem) {
    b > :global(svg) {
      display: none;
    }
  }
</style>
