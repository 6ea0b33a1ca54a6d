/** Plays a tune on an instrument, into any audio context. */
import { pitchesOf, type Tune } from './tunes.ts';
import { voices, type Envelope, type Instrument, type Voice } from './voices.ts';

/** Soft, and low enough that several cues at once still do not clip. */
const VOLUME = 0.15;
/** Seconds. A sound that starts any faster begins with a click. */
const ATTACK = 0.005;
const SLIDE = 0.05;

export function playTune(audio: BaseAudioContext, tune: Tune, voice: Voice, step: number): void {
  const instrument: Instrument = voices[tune.voice ?? voice];
  for (const [index, pitch] of pitchesOf(tune, step).entries()) {
    const start = audio.currentTime + (index * tune.beatMs) / 1000;
    playNote(audio, instrument, pitch, start, VOLUME * tune.volume);
  }
}

function playNote(
  audio: BaseAudioContext,
  { root, overtones, scrapes = [] }: Instrument,
  pitch: number,
  start: number,
  volume: number,
) {
  /** Sounds a source, through `output`, so that it swells at once and dies away. */
  function sound(source: AudioScheduledSourceNode, output: AudioNode, shape: Envelope) {
    const { gain, decay, delay = 0 } = shape;
    const from = start + delay;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(volume * gain, from + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(0.0002, from + ATTACK + decay);
    output.connect(envelope).connect(audio.destination);
    source.start(from);
    source.stop(from + ATTACK + decay);
  }

  for (const overtone of overtones) {
    const hertz = root * pitch * overtone.ratio;
    // What is too high to be heard would fold back as a wrong note.
    if (hertz > audio.sampleRate / 3) continue;
    const sine = new OscillatorNode(audio);
    sine.frequency.setValueAtTime(hertz * (overtone.from ?? 1), start);
    sine.frequency.exponentialRampToValueAtTime(hertz, start + SLIDE);
    sound(sine, sine, overtone);
  }
  for (const scrape of scrapes) {
    const hiss = new AudioBufferSourceNode(audio, { buffer: noiseFor(audio) });
    const band = new BiquadFilterNode(audio, { type: 'bandpass', frequency: scrape.hertz });
    sound(hiss, hiss.connect(band), scrape);
  }
}

let noise: AudioBuffer | undefined;

/** A tenth of a second of white noise. A buffer may be played in any context. */
function noiseFor({ sampleRate }: BaseAudioContext): AudioBuffer {
  if (noise) return noise;
  noise = new AudioBuffer({ sampleRate, length: sampleRate / 10 });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return noise;
}
