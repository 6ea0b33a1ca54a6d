/** Sound and vibration, for the games and the shell. */
import { audioOutput } from './sound/output.ts';
import { tunes, vibrationOf, type Cue } from './sound/tunes.ts';
import type { Voice } from './sound/voices.ts';

let enabled = () => ({ sound: false, vibration: false });
let voice: Voice = 'bell';

/** The synthesiser is fetched only for a player who has sound on. Without it, the game is silent. */
const loadSynth = () => import('./sound/synth.ts').catch(() => null);

/** Says where to look up, at each cue, which kinds of feedback are on. */
export function configureFeedback(choice: typeof enabled): void {
  enabled = choice;
}

/** Picks the instrument for the cues that follow, and fetches the synthesiser if sound is on. */
export function setVoice(next: Voice): void {
  voice = next;
  if (enabled().sound) void loadSynth();
}

/** iOS has no `vibrate`. Desktop browsers and Firefox on Android have it, and it does nothing. */
export const canVibrate = (): boolean =>
  'vibrate' in navigator && navigator.maxTouchPoints > 0 && !/Firefox/.test(navigator.userAgent);

export const canSound = (): boolean => 'AudioContext' in window;

/**
 * Plays a cue through whichever of sound and vibration are on. `step` starts it further up the scale:
 * pass the length of a run of good moves, or which star it is.
 */
export function cue(name: Cue, step = 0): void {
  // Before the first tap, browsers refuse both and log an error.
  if (navigator.userActivation?.hasBeenActive === false || document.hidden) return;
  const { sound, vibration } = enabled();
  if (vibration && canVibrate()) navigator.vibrate(vibrationOf(tunes[name], step));
  if (!sound || !canSound()) return;
  // Asked for at once, since Safari starts audio only during a tap.
  const audio = audioOutput();
  void loadSynth().then((synth) => synth?.playTune(audio, tunes[name], voice, step));
}
