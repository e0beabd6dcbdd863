import { preferences } from './preferences.svelte.ts';

interface Tune {
  /** In hertz. */
  readonly notes: readonly number[];
  /** How long each note rings, and the time from one note to the next, in seconds. */
  readonly ring: number;
  readonly gap?: number;
}

const SOUNDS = {
  tile: { notes: [330], ring: 0.05 },
  news: { notes: [392, 440], ring: 0.1 },
  turn: { notes: [523, 784], ring: 0.22 },
  refusal: { notes: [220, 185], ring: 0.14 },
  fanfare: { notes: [523, 659, 784, 1047], ring: 0.35 },
  draw: { notes: [294, 330, 294, 349, 587], ring: 0.08, gap: 0.11 },
  play: { notes: [330, 349, 392, 494], ring: 0.06, gap: 0.06 },
  bingo: { notes: [523, 587, 659, 784, 880, 1047, 1319], ring: 0.3, gap: 0.055 },
  peel: { notes: [440, 659, 988], ring: 0.12, gap: 0.04 },
  lead: { notes: [392, 392, 523, 659], ring: 0.18, gap: 0.08 },
  arrival: { notes: [784, 622], ring: 0.4, gap: 0.16 },
  count: { notes: [880], ring: 0.025 },
  win: { notes: [392, 523, 659, 784, 659, 784, 1047], ring: 0.4, gap: 0.11 },
  reaction: { notes: [698, 1047], ring: 0.07, gap: 0.035 },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers let a page make sound only once it has been touched, so this is called on each touch and key. */
export function unlockAudio(): void {
  if (preferences.sound) void (audio ??= new AudioContext()).resume().catch(() => undefined);
}

/** `delay`, in seconds, lets one sound follow another. */
export function playSound(name: Sound, delay = 0): void {
  if (!preferences.sound || audio?.state !== 'running') return;
  const { notes, ring, gap = 0.09 }: Tune = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + delay + index * gap;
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
