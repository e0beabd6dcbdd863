import { preferences } from './preferences.svelte.ts';

/** Each is a few notes, in hertz, and how long each rings, in seconds. */
const SOUNDS = {
  tile: { notes: [330], ring: 0.05 },
  news: { notes: [392, 440], ring: 0.1 },
  turn: { notes: [523, 784], ring: 0.22 },
  refusal: { notes: [220, 185], ring: 0.14 },
  fanfare: { notes: [523, 659, 784, 1047], ring: 0.35 },
} as const;

export type Sound = keyof typeof SOUNDS;

const BETWEEN_NOTES = 0.09;

let audio: AudioContext | undefined;

/** Browsers let a page make sound only once it has been touched, so this is called on each touch and key. */
export function unlockAudio(): void {
  if (preferences.sound) void (audio ??= new AudioContext()).resume().catch(() => undefined);
}

export function playSound(name: Sound): void {
  if (!preferences.sound || audio?.state !== 'running') return;
  const { notes, ring } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * BETWEEN_NOTES;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
  // iPhones have no `vibrate`.
  if (name === 'turn' && 'vibrate' in navigator) navigator.vibrate(60);
}
