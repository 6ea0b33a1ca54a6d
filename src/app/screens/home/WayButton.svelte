<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { onward } from '../../../ui/icons.ts';
  import type { Way } from './ways.ts';

  interface Props {
    way: Way;
    primary?: boolean;
    ongo?: (way: Way) => void;
  }
  let { way, primary = false, ongo }: Props = $props();
</script>

<button
  class={['button large', { primary, gold: primary && !way.game }]}
  aria-label={way.game
    ? undefined
    : way.detail && t('menu.way', { name: way.label, state: way.detail })}
  style:--accent={way.game?.colour}
  onclick={() => ongo?.(way)}
>
  <span>{way.label} <small><bdi>{way.detail}</bdi></small></span>
  <Icon path={onward} />
</button>

<style>
  button {
    flex: 1;
    justify-content: space-between;
    min-inline-size: 0;
    text-align: start;
  }
  .gold {
    --accent: var(--gold);
    --on-accent: var(--on-gold);
  }
  span {
    min-inline-size: 0;
  }
</style>
