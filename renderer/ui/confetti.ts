import type { CreateTypes, Options } from 'canvas-confetti';
import { prefersReducedMotion } from 'svelte/motion';

const PARTY = ['--marker', '--accent', '--triple-word', '--double-letter', '--seat-2', '--seat-3'];

let cannon: Promise<CreateTypes> | undefined;

/** The library draws on a canvas of its own over the page, which takes no pointer events and goes with the last piece. */
async function fire(colours: readonly string[], shots: readonly Options[]): Promise<void> {
  if (prefersReducedMotion.current || document.hidden) return;
  // Its default cannon starts a worker from a blob, which the content security policy forbids.
  cannon ??= import('canvas-confetti').then(({ default: library }) => library.create(undefined, { resize: true }));
  // Confetti that cannot be fetched is not worth a message.
  const shoot = await cannon.catch(() => (cannon = undefined));
  const theme = getComputedStyle(document.documentElement);
  const colors = colours.map((token) => theme.getPropertyValue(token));
  for (const shot of shots) void shoot?.({ colors, ...shot });
}

/** A puff of half a second from the middle of an element. `colours` are names of theme tokens that hold hex colours. */
export function burst(from: Element, colours: readonly string[] = PARTY): void {
  const { x, y, width, height } = from.getBoundingClientRect();
  const origin = { x: (x + width / 2) / innerWidth, y: (y + height / 2) / innerHeight };
  const scalar = sizeForScreen();
  void fire(colours, [{ origin, scalar, particleCount: 28, spread: 360, startVelocity: 16 * scalar, ticks: 36 }]);
}

/** Two seconds of confetti over the whole window, from its bottom corners. For a win. */
export function confetti(colours: readonly string[] = PARTY): void {
  const shot = { scalar: sizeForScreen(), particleCount: 70, spread: 60, startVelocity: innerHeight / 11, ticks: 140 };
  const lean = innerWidth > innerHeight ? 35 : 15;
  void fire(colours, [
    { ...shot, origin: { x: 0, y: 1 }, angle: 90 - lean },
    { ...shot, origin: { x: 1, y: 1 }, angle: 90 + lean },
  ]);
}

function sizeForScreen(): number {
  return Math.max(1, Math.min(innerWidth, innerHeight) / 600);
}
