<!-- Sends the player's last seven days, in the link of today's ride. -->
<script lang="ts">
  import { t } from '../../../messages/t.ts';
  import type { Week } from '../../../storage/records.ts';
  import { readRide } from '../../round/ride.ts';
  import QrCode from '../../sharing/QrCode.svelte';
  import { senderName } from '../../sharing/sender-name.svelte.ts';
  import SenderField from '../../sharing/SenderField.svelte';
  import ShareDialog from '../../sharing/ShareDialog.svelte';
  import { addressOf } from '../../sharing/write.ts';
  import { ownRider } from '../../state/rider.ts';
  import { store } from '../../state/store.svelte.ts';
  import { rideAddress } from '../ride/link.ts';
  import { totalOfWeek } from './week.ts';

  let { week, onclose }: { week: Week; onclose: () => void } = $props();

  const sender = senderName();
  const text = $derived(t('friends.message', { stars: totalOfWeek(week) }));
</script>

{#await readRide(store, week.until) then ride}
  {const from = $derived({ name: sender.name, rider: ownRider(), week })}
  {const { url, name } = $derived(rideAddress(ride, from, text, addressOf))}
  <ShareDialog title={t('friends.send')} {text} {url} copyLabel="ride.copy" {onclose}>
    {#snippet fields()}<SenderField
        name={sender.name}
        sent={name}
        onrename={sender.rename}
      />{/snippet}
    <QrCode text={url} />
  </ShareDialog>
{/await}
