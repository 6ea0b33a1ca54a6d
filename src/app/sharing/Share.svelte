<!-- Shares a deal, with a result to beat or as it stands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameEntry } from '../../engine/contract/entry.ts';
  import { t } from '../../messages/t.ts';
  import Choices from '../parts/Choices.svelte';
  import { formatDuration } from '../parts/format.ts';
  import { linkPath } from '../round/origins/link.ts';
  import { settings } from '../state/settings.svelte.ts';
  import QrCode from './QrCode.svelte';
  import type { Claim } from './read.ts';
  import SenderField from './SenderField.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { addressOf, addressOfScore, MOST_IN_CODE } from './write.ts';

  interface Props {
    entry: GameEntry;
    /** Where a friend gets the same deal. */
    path: string;
    /** Link text of the position now, where that can be shared instead. */
    position?: string;
    score?: Claim & { variant: string };
    onrename?: (name: string) => void;
    onclose: () => void;
  }
  let { entry, path, position, score, onrename, onclose }: Props = $props();

  let board = $state('deal');
  const nameBefore = untrack(() => score?.name ?? '');
  let name = $state(nameBefore || settings.current.name);

  const positionPath = $derived(position ? linkPath(entry.id, position) : path);
  const chosen = $derived(board === 'position' ? positionPath : path);
  const addressWithin = (most?: number) =>
    score ? addressOfScore(entry, chosen, { ...score, name }, most) : addressOf(chosen);
  const text = $derived(
    score
      ? t('share.dare', {
          game: t(entry.name),
          result: entry.describe(score),
          time: formatDuration(score.activeMs),
          assisted: score.assisted,
        })
      : t('share.invitation', { game: t(entry.name) }),
  );

  /** A link can go without a name, and the result then gets back the one that it had. */
  function rename(to: string) {
    name = to;
    onrename?.(to || nameBefore);
  }
</script>

<ShareDialog
  title={t(score ? 'share.challenge' : 'share.board')}
  {text}
  url={addressWithin()}
  copyLabel="share.copy"
  {onclose}
>
  {#snippet fields()}
    {#if score}
      <SenderField {name} onrename={rename} />
    {:else if positionPath !== path}
      <Choices
        label={t('share.which')}
        choices={[
          { value: 'deal', label: t('share.start') },
          { value: 'position', label: t('share.now') },
        ]}
        value={board}
        onchange={(value) => (board = value)}
      />
    {/if}
  {/snippet}
  <QrCode text={addressWithin(MOST_IN_CODE)} />
</ShareDialog>
