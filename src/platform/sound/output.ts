let audio: AudioContext | undefined;

/** After the background, an iOS audio context can say that it is running and stay silent. */
function closeIfHidden() {
  if (!document.hidden) return;
  audio?.close().catch(() => {});
  audio = undefined;
}

/** The page's audio context. It is closed while the page is hidden, and made anew for the next sound. */
export function audioOutput(): AudioContext {
  if (!audio || audio.state === 'closed') {
    // An ambient session mixes with the player's music instead of stopping it.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    audio = new AudioContext();
    document.addEventListener('visibilitychange', closeIfHidden);
  }
  // A phone call or an alarm suspends it.
  if (audio.state !== 'running') audio.resume().catch(() => (audio = undefined));
  return audio;
}
