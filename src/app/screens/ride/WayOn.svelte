<!-- The two buttons under a ride that has a stop to go: skip it, or play it. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { onward } from '../../../ui/icons.ts';
  import type { Stop } from '../../round/ride.ts';
  import { router } from '../../shell/router.svelte.ts';

  interface Props {
    next: Stop;
    begun: boolean;
    onskip: (stop: Stop) => void;
  }
  let { next, begun, onskip }: Props = $props();
</script>

<button class="button" data-costly onclick={() => onskip(next)}>{t('play.skipStop')}</button>
<button class="button primary large" onclick={() => router.go(next.path)}>
  {begun ? t('ride.next', { game: t(next.game.name) }) : t('ride.start')}
  <Icon path={onward} />
</button>
