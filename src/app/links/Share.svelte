<!-- Shares a deal, with a result to beat or as it stands. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../messages/t.ts';
  import type { Score } from '../../storage/records.ts';
  import type { GameEntry } from '../../ui/game-module.ts';
  import { formatDuration } from '../format.ts';
  import Choices from '../parts/Choices.svelte';
  import { settings } from '../settings.svelte.ts';
  import QrCode from './QrCode.svelte';
  import SenderField from './SenderField.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { textPath } from './paths.ts';
  import { addressOf, withScore } from './write.ts';

  interface Props {
    entry: GameEntry;
    /** Where a friend gets the same deal. */
    path: string;
    /** Link text of the position now, where that can be shared instead. */
    position?: string;
    score?: Score & { variant: string };
    onrename?: (name: string) => void;
    onclose: () => void;
  }
  let { entry, path, position, score, onrename, onclose }: Props = $props();

  let board = $state('deal');
  const nameBefore = untrack(() => score?.name ?? '');
  let name = $state(nameBefore || settings.current.name);

  const positionPath = $derived(position ? textPath(entry.id, position) : path);
  const chosen = $derived(board === 'position' ? positionPath : path);
  const url = $derived(addressOf(score ? withScore(entry, chosen, { ...score, name }) : chosen));
  const text = $derived(
    score
      ? t('pages.share.dare', {
          game: t(entry.name),
          result: entry.describe(score),
          time: formatDuration(score.activeMs),
          assisted: score.assisted,
        })
      : t('pages.share.invitation', { game: t(entry.name) }),
  );

  /** A link can go without a name, and the result then gets back the one that it had. */
  function rename(to: string) {
    name = to;
    onrename?.(to || nameBefore);
  }
</script>

<ShareDialog
  title={t(score ? 'pages.share.challenge' : 'pages.share.board')}
  {text}
  {url}
  copyLabel="pages.share.copy"
  {onclose}
>
  {#snippet fields()}
    {#if score}
      <SenderField {name} onrename={rename} />
    {:else if positionPath !== path}
      <Choices
        label={t('pages.share.which')}
        choices={[
          { value: 'deal', label: t('pages.share.start') },
          { value: 'position', label: t('pages.share.now') },
        ]}
        value={board}
        onchange={(value) => (board = value)}
      />
    {/if}
  {/snippet}
  <QrCode text={url} />
</ShareDialog>
