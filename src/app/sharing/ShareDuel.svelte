<!-- Sends a duel as it stands, as a link or a QR code. -->
<script lang="ts">
  import type { GameEntry } from '../../engine/contract/entry.ts';
  import type { Game } from '../../engine/contract/game.ts';
  import { t } from '../../messages/t.ts';
  import { ridersOf, type Duel } from '../round/duel.ts';
  import { duelPath, writeDuel } from './duel-link.ts';
  import QrCode from './QrCode.svelte';
  import SenderField from './SenderField.svelte';
  import { senderName } from './sender-name.svelte.ts';
  import ShareDialog from './ShareDialog.svelte';
  import { addressOf, nameThatFits, queryOf } from './write.ts';

  interface Props {
    entry: GameEntry;
    game: Game;
    origin: Duel;
    position: unknown;
    onclose: () => void;
  }
  let { entry, game, origin, position, onclose }: Props = $props();

  /** The most characters after the host. */
  const MOST = 199;

  const sender = senderName();
  const moves = $derived(game.linkPlay!.movesOf(position));
  const text = $derived(writeDuel({ code: origin.code, ...ridersOf(origin), moves }));
  // `n` marks where the link ends, for finding it in a pasted message.
  const pathFor = (from: string) =>
    `${duelPath(entry.id, text)}?${queryOf({ ...(from && { from }), n: `${moves.length}` })}`;
  const fits = (from: string) => addressOf(pathFor(from)).length - location.origin.length <= MOST;
  const sent = $derived(nameThatFits(sender.name, fits));
  const url = $derived(addressOf(pathFor(sent)));
</script>

<ShareDialog
  title={t('duel.share')}
  text={t(game.rules.outcome(position) ? 'duel.message.over' : 'duel.message', {
    game: t(entry.name),
  })}
  {url}
  copyLabel="share.copy"
  {onclose}
>
  {#snippet fields()}<SenderField name={sender.name} {sent} onrename={sender.rename} />{/snippet}
  <QrCode text={url} />
</ShareDialog>
