<!-- One postcard, large, to look at and to send as a picture. -->
<script lang="ts">
  import type { MessageKey } from '../../../../messages/phrase.ts';
  import { t } from '../../../../messages/t.ts';
  import Dialog from '../../../../ui/Dialog.svelte';
  import { sharePicture } from '../../../sharing/picture.ts';
  import { reportNotLoaded } from '../../../shell/reload.ts';
  import type { Painting } from './painting.ts';
  import { drawPostcard } from './picture.ts';
  import { describePainting, greetingOf, monthName } from './words.ts';

  let { painting, onclose }: { painting: Painting; onclose: () => void } = $props();

  /** Made before it is asked for, since a share sheet opens only straight after a tap. */
  let picture: Promise<File | undefined>;
  let outcome = $state<MessageKey>();

  async function pictureOn(canvas: HTMLCanvasElement) {
    const name = `fivestop-${painting.month}.png`;
    await drawPostcard(canvas, painting);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return blob ? new File([blob], name, blob) : undefined;
  }

  function paint(canvas: HTMLCanvasElement) {
    picture = pictureOn(canvas).catch(() => void reportNotLoaded());
  }

  async function send() {
    outcome = undefined;
    outcome = await sharePicture(await picture);
  }
</script>

<Dialog title={t('postcard.of', { month: monthName(painting.month) })} {onclose}>
  <div role="img" aria-label={greetingOf(painting.month)}><canvas {@attach paint}></canvas></div>
  <p class="muted" role="status">{outcome ? t(outcome) : describePainting(painting)}</p>
  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.close')}</button>
    <button class="button primary" data-costly onclick={send}>{t('ride.sharePicture')}</button>
  {/snippet}
</Dialog>

<style>
  canvas {
    display: block;
    inline-size: min(100%, max(160px, 133vh - 240px));
    margin-inline: auto;
    aspect-ratio: 4 / 3;
    border-radius: var(--radius-xs);
    box-shadow: var(--shadow-float);
  }
  p {
    text-align: center;
  }
</style>
