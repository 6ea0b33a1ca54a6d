/** Short synthesised sounds and vibrations, shared by the games. */

interface Cue {
  wave: OscillatorType;
  /** Semitones above A4, played one after another. */
  notes: number[];
  noteSeconds: number;
  buzz: number[];
}

const cues = {
  tap: { wave: 'sine', notes: [3], noteSeconds: 0.05, buzz: [8] },
  good: { wave: 'triangle', notes: [3, 10], noteSeconds: 0.07, buzz: [16] },
  great: { wave: 'triangle', notes: [3, 7, 10, 15], noteSeconds: 0.06, buzz: [16, 40, 24] },
  bad: { wave: 'triangle', notes: [-12, -15], noteSeconds: 0.08, buzz: [40] },
  win: { wave: 'triangle', notes: [3, 7, 10, 15, 10, 15], noteSeconds: 0.1, buzz: [30, 60, 90] },
  lose: { wave: 'sine', notes: [-2, -5, -9], noteSeconds: 0.17, buzz: [140] },
} satisfies Record<string, Cue>;

let enabled = () => ({ sound: false, vibration: false });
let audio: AudioContext | undefined;

/** Says where to look up, at each cue, which kinds of feedback are on. */
export function configureFeedback(choice: typeof enabled): void {
  enabled = choice;
}

/** Plays a cue, `pitch` semitones up, through whichever of sound and vibration are on. */
export function cue(name: keyof typeof cues, pitch = 0): void {
  // Before the first tap, browsers refuse both and log an error.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (enabled().vibration) navigator.vibrate?.(cues[name].buzz);
  if (enabled().sound && 'AudioContext' in window) sound(cues[name], pitch);
}

function sound({ wave, notes, noteSeconds }: Cue, pitch: number) {
  const context = wakeAudio();
  for (const [index, note] of notes.entries()) {
    const start = context.currentTime + index * noteSeconds;
    const end = start + noteSeconds * 2.5;
    const frequency = 440 * 2 ** ((note + pitch) / 12);
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.18, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Phones suspend or close audio in the background, so it is revived before each sound. */
function wakeAudio(): AudioContext {
  if (!audio || audio.state === 'closed') {
    // An ambient session mixes with the player's music instead of stopping it.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    audio = new AudioContext();
  }
  if (audio.state !== 'running') audio.resume().catch(() => (audio = undefined));
  return audio;
}
