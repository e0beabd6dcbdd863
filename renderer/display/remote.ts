// A TV's remote sends arrow keys and Enter, and has no Tab.

const DIRECTIONS: Partial<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** So that the next control in line wins over a nearer one off to the side. */
const SIDEWAYS_COST = 3;

let last: HTMLElement | undefined;

/** Whether it has more to show above (-1) or below (1). */
function canScroll(element: Element, by: number): boolean {
  const { scrollTop, scrollHeight, clientHeight } = element;
  if (!['auto', 'scroll'].includes(getComputedStyle(element).overflowY)) return false;
  return by < 0 ? scrollTop > 0 : by > 0 && scrollTop + clientHeight < scrollHeight - 1;
}

function stops(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('button, input, [tabindex="0"]')].filter(
    (element) => element.matches('button, input') || canScroll(element, -1) || canScroll(element, 1),
  );
}

/** Infinite for a box that does not lie that way. */
function distance(from: DOMRect, to: DOMRect, [x, y]: readonly [number, number]): number {
  const right = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  // One that lies over another, as the corner's buttons do over a table's card, is reached by its middle.
  const ahead = right * x + down * y;
  const across = Math.max(to.left - from.right, from.left - to.right, 0);
  const upright = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const reach = x === 0 ? Math.min(from.height, to.height) : Math.min(from.width, to.width);
  if (ahead < reach / 2) return Infinity;
  return x === 0
    ? upright + SIDEWAYS_COST * across + Math.abs(right) / 100
    : across + SIDEWAYS_COST * upright + Math.abs(down) / 100;
}

function nearest(
  all: readonly HTMLElement[],
  from: Element,
  direction: readonly [number, number],
): HTMLElement | undefined {
  const box = from.getBoundingClientRect();
  return all
    .map((element) => ({ element, away: distance(box, element.getBoundingClientRect(), direction) }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away)[0]?.element;
}

/**
 * Moves the focus to the nearest control in an arrow's direction. With none there it goes on in the order of the page,
 * so that every control can be reached however they lie.
 */
export function moveFocus(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  const [x, y] = direction;
  const all = stops();
  const from = all.find((element) => element === document.activeElement);
  if (from && (canScroll(from, y) || (from instanceof HTMLInputElement && x !== 0))) return;

  event.preventDefault();
  if (from) last = nearest(all, from, direction) ?? all.at((all.indexOf(from) + x + y) % all.length);
  else if (!last?.isConnected) last = all[0];
  last?.focus();
}

/** Takes the focus off what the arrows chose, so that no ring stays over the show. The next arrow brings it back. */
export function restFocus(): void {
  last?.blur();
}
