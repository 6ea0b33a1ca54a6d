<!-- Shares a ride's stars as a message, a picture or a QR code. -->
<script lang="ts">
  import { rideNumber } from '../../engine/ride.ts';
  import { t } from '../../messages/t.ts';
  import { download } from '../backup/files.ts';
  import QrCode from '../links/QrCode.svelte';
  import SenderField from '../links/SenderField.svelte';
  import ShareDialog from '../links/ShareDialog.svelte';
  import { addressOf } from '../links/write.ts';
  import Choices from '../parts/Choices.svelte';
  import { settings } from '../settings.svelte.ts';
  import { rideMessage } from './link.ts';
  import { drawRide } from './picture.ts';
  import type { Ride } from './state.ts';

  let { ride, onclose }: { ride: Ride; onclose: () => void } = $props();

  let form = $state('message');
  const knownBefore = settings.current.name;
  let name = $state(knownBefore);
  /** Made before it is asked for, since a share sheet opens only straight after a tap. */
  let picture = $state.raw<File>();

  const { text, url } = $derived(rideMessage(ride, name, addressOf));

  function paint(canvas: HTMLCanvasElement) {
    const file = `fivestop-ride-${rideNumber(ride.date)}.png`;
    const keep = (blob: Blob | null) => blob && (picture = new File([blob], file, blob));
    void drawRide(canvas, ride).then(() => canvas.toBlob(keep));
  }

  /** Where there is no share sheet for files, the picture is saved instead. */
  function sharePicture(files: File[]) {
    if (!navigator.canShare?.({ files })) return files.forEach(download);
    // It rejects when the player closes the sheet, which needs no message.
    navigator.share({ files, text: url }).catch(() => {});
  }

  function rename(to: string) {
    name = to;
    settings.change({ name: to || knownBefore });
  }
</script>

<ShareDialog
  title={t('pages.ride.share')}
  {text}
  {url}
  copyLabel="pages.ride.copy"
  other={form === 'picture'
    ? { label: 'pages.ride.sharePicture', run: () => picture && sharePicture([picture]) }
    : undefined}
  {onclose}
>
  {#snippet fields()}
    <Choices
      label={t('pages.ride.form')}
      choices={[
        { value: 'message', label: t('pages.ride.form.message') },
        { value: 'picture', label: t('pages.ride.form.picture') },
        { value: 'code', label: t('pages.ride.form.code') },
      ]}
      value={form}
      onchange={(value) => (form = value)}
    />
    <SenderField {name} onrename={rename} />
  {/snippet}
  {#if form === 'message'}
    <p class="message">{text}</p>
  {:else if form === 'picture'}
    <div role="img" aria-label={text}><canvas {@attach paint}></canvas></div>
  {:else}
    <QrCode text={url} />
  {/if}
</ShareDialog>

<style>
  .message {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--well);
    font: var(--font-small);
    white-space: pre-line;
  }
  canvas {
    display: block;
    inline-size: 100%;
    aspect-ratio: 1;
    border-radius: var(--radius-s);
  }
</style>
