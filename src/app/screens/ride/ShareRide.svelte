<!-- Shares a ride's stars as a message, a picture or a QR code. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { rideNumber } from '../../../engine/ride.ts';
  import { followLanguage, t } from '../../../messages/t.ts';
  import type { Week } from '../../../storage/records.ts';
  import { readDays } from '../../../storage/results/read-days.ts';
  import Choices from '../../parts/Choices.svelte';
  import type { Ride } from '../../round/ride.ts';
  import { sharePicture } from '../../sharing/picture.ts';
  import QrCode from '../../sharing/QrCode.svelte';
  import { senderName } from '../../sharing/sender-name.svelte.ts';
  import SenderField from '../../sharing/SenderField.svelte';
  import ShareDialog from '../../sharing/ShareDialog.svelte';
  import { addressOf } from '../../sharing/write.ts';
  import { today } from '../../state/now.ts';
  import { ownRider } from '../../state/rider.ts';
  import { store } from '../../state/store.svelte.ts';
  import { ownWeek } from '../friends/week.ts';
  import { rideMessage } from './link.ts';
  import { drawRide } from './picture.ts';

  interface Props {
    ride: Ride;
    /** From a stop's ticket: shares that stop's own result instead. */
    onstop?: () => void;
    onclose: () => void;
  }
  let { ride, onstop, onclose }: Props = $props();

  let form = $state('message');
  const sender = senderName();
  let week = $state.raw<Week>();
  /** Made before it is asked for, since a share sheet opens only straight after a tap. */
  let picture = $state.raw<File>();

  const from = $derived({ name: sender.name, rider: ownRider(), week });
  const { text, url, name } = $derived(rideMessage(ride, from, addressOf));

  onMount(async () => {
    week = ownWeek(await readDays(store), ride.date > today() ? ride.date : today());
  });

  function paint(canvas: HTMLCanvasElement) {
    followLanguage();
    const file = `fivestop-ride-${rideNumber(ride.date)}.png`;
    const keep = (blob: Blob | null) => blob && (picture = new File([blob], file, blob));
    void drawRide(canvas, ride).then(() => canvas.toBlob(keep));
  }
</script>

{#if week}
  <ShareDialog
    title={t('ride.share')}
    {text}
    {url}
    copyLabel="ride.copy"
    other={form === 'picture'
      ? { label: 'ride.sharePicture', run: () => sharePicture(picture, url) }
      : undefined}
    {onclose}
  >
    {#snippet fields()}
      <Choices
        label={t('ride.form')}
        choices={[
          { value: 'message', label: t('ride.form.message') },
          { value: 'picture', label: t('ride.form.picture') },
          { value: 'code', label: t('ride.form.code') },
        ]}
        value={form}
        onchange={(value) => (form = value)}
      />
      <SenderField name={sender.name} sent={name} onrename={sender.rename} />
      {#if onstop}<button class="button" onclick={onstop}>{t('ride.shareStop')}</button>{/if}
    {/snippet}
    {#if form === 'message'}
      <p class="message">{text}</p>
    {:else if form === 'picture'}
      <div role="img" aria-label={text}><canvas {@attach paint}></canvas></div>
    {:else}
      <QrCode text={url} />
    {/if}
  </ShareDialog>
{/if}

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
