<!-- Looks for a QR code with the rear camera, which is on only for as long as this is mounted. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '../../../engine/refusal.ts';
  import type { Label } from '../../../messages/phrase.ts';
  import { t } from '../../../messages/t.ts';
  import { loadReader } from './read-code.ts';

  interface Props {
    oncode: (text: string) => void;
    /** Asks to be unmounted, with the reason where the player must be told one. */
    onstop: (reason?: Label) => void;
  }
  let { oncode, onstop }: Props = $props();

  const BETWEEN_FRAMES_MS = 150;
  const PATIENCE_MS = 45_000;

  let video: HTMLVideoElement;
  let stream: MediaStream | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let left = false;

  async function openCamera() {
    // A page that is not served over HTTPS has no `mediaDevices`.
    if (!isSecureContext) throw new Refusal('scan.insecure');
    try {
      return await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: 1280, height: 1280 },
      });
    } catch (failure) {
      const { name } = failure as Error;
      if (name === 'NotAllowedError') throw new Refusal('scan.refused');
      throw new Refusal(name === 'NotFoundError' ? 'scan.noCamera' : 'scan.busy');
    }
  }

  function release() {
    clearTimeout(timer);
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  async function scan() {
    stream = await openCamera();
    if (left) return release();
    video.srcObject = stream;
    const read = await loadReader();
    const until = performance.now() + PATIENCE_MS;
    while (!left) {
      if (performance.now() > until) throw new Refusal('scan.nothingSeen');
      const text = video.videoWidth ? read(video, video.videoWidth, video.videoHeight) : null;
      if (text !== null) oncode(text);
      await new Promise((done) => (timer = setTimeout(done, BETWEEN_FRAMES_MS)));
    }
  }

  onMount(() => {
    scan().catch((failure: unknown) => {
      if (!left) onstop(failure instanceof Refusal ? failure.reason : 'scan.busy');
    });
    return () => {
      left = true;
      release();
    };
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && onstop()} />

<div class="finder">
  <video bind:this={video} autoplay muted playsinline aria-hidden="true"></video>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <path d="M10 26V10h16M74 10h16v16M90 74v16H74M26 90H10V74" />
  </svg>
</div>
<p class="muted" role="status">{t('scan.aim')}</p>

<style>
  .finder {
    position: relative;
    align-self: center;
    inline-size: min(100%, max(110px, 100vh - 290px));
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--night);
  }
  video,
  svg {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    object-fit: cover;
  }
  path {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  p {
    text-align: center;
  }
</style>
