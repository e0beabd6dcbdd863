// The second tap of a double tap must not press whatever the first has brought under the finger. So after each press its
// spot is watched, and when another control comes there, or the same one takes another name, a clear shield covers the spot
// for a moment. A press anywhere else lifts it. Enter and Space are treated alike, with the focus as their spot.
import { on } from 'svelte/events';

/** Longer than the gap in a double tap, and shorter than it takes to read a new button and decide on it. */
const MOMENT_MS = 450;
/** How long after a press a change is still put down to it, since the host's answer may be slow. */
const WATCH_MS = 2000;
/** How far apart the two taps may land, in pixels. */
const REACH = 28;
/** A button dips when it is pressed, so its very edge may leave the finger. */
const EDGE = 6;

const SHIELD = 'second-press';
const BUTTON = 'button, a, summary';
const CONTROL = `${BUTTON}, label, input, select, dialog`;
/** Marks tiles, and other things that change as they are tapped and are meant to be tapped quickly. */
const QUICK = '[data-quick]';

const inside = (at: number, from: number, to: number): number => Math.max(Math.min(at, to - EDGE), from + EDGE);
const controlOf = (element: Element): Element => element.closest(CONTROL) ?? element;
const nameOf = (control: Element): string | null =>
  control.matches(BUTTON) ? (control.getAttribute('aria-label') ?? control.textContent) : null;

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}

/** It has no listener of its own, so that one which is lifted under a finger lets that tap through. */
function makeShield(): HTMLElement {
  const shield = Object.assign(document.createElement('div'), { className: SHIELD });
  shield.style.cssText = 'position: fixed; z-index: 1000';
  return shield;
}

function swallowOnShield(event: Event): void {
  if (event.target instanceof Element && event.target.classList.contains(SHIELD)) swallow(event);
}

/** The latest tap or key. */
class Press {
  readonly event: PointerEvent | KeyboardEvent;
  readonly isOnTiles: boolean;
  readonly shield = makeShield();
  /** Whether a second one has been kept off. */
  isSingle = false;

  readonly #box: DOMRect;
  readonly #spot: readonly [x: number, y: number];
  readonly #observer = new MutationObserver(() => this.#check());
  #control: Element;
  #name: string | null;
  #isWatched = true;
  #watching: ReturnType<typeof setTimeout> | undefined;
  #shielding: ReturnType<typeof setTimeout> | undefined;

  constructor(event: PointerEvent | KeyboardEvent, target: Element) {
    this.event = event;
    this.isOnTiles = target.closest(QUICK) !== null;
    this.#control = controlOf(target);
    this.#name = nameOf(this.#control);
    this.#box = this.#control.getBoundingClientRect();
    const [x, y] = 'key' in event ? [0, 0] : [event.clientX, event.clientY];
    const { left, right, top, bottom } = this.#box;
    this.#spot = this.#control.matches(BUTTON) ? [inside(x, left, right), inside(y, top, bottom)] : [x, y];
  }

  watch(): void {
    if (this.#watching) return;
    this.#watching = setTimeout(() => this.#stopWatching(), WATCH_MS);
    const changes = { childList: true, characterData: true, attributeFilter: ['aria-label', 'open'] };
    this.#observer.observe(document.body, { subtree: true, ...changes });
  }

  /** Shields all of the control that was pressed, though it has not changed. */
  makeSingle(): void {
    if (!this.#isWatched) return;
    this.watch();
    this.#raise(this.#control, this.#box);
  }

  end(): void {
    this.#stopWatching();
    clearTimeout(this.#watching);
    clearTimeout(this.#shielding);
    this.shield.remove();
  }

  #stopWatching(): void {
    this.#isWatched = false;
    this.#observer.disconnect();
  }

  #check(): void {
    const under = this.#under();
    if (!under) return;
    const control = controlOf(under);
    if (control === this.#control && nameOf(control) === this.#name) return;
    [this.#control, this.#name] = [control, nameOf(control)];

    const needsShield =
      'key' in this.event
        ? this.isSingle || control.matches(BUTTON)
        : !under.closest(QUICK) && (!this.isOnTiles || control.matches(CONTROL));
    if (needsShield) this.#raise(control);
    else this.shield.remove();
  }

  #under(): Element | undefined {
    if ('key' in this.event) return document.activeElement ?? undefined;
    return document.elementsFromPoint(...this.#spot).find((element) => element !== this.shield);
  }

  #raise(over: Element, also?: DOMRect): void {
    this.isSingle = true;
    const { event } = this;
    const { left, top, right, bottom } = 'key' in event ? new DOMRect() : around(event, also);
    const sides = { left, top, width: right - left, height: bottom - top };
    for (const [side, pixels] of Object.entries(sides)) this.shield.style.setProperty(side, `${pixels}px`);
    // Nothing outside a modal dialog can lie over it.
    (over.closest('dialog') ?? document.body).append(this.shield);
    clearTimeout(this.#shielding);
    this.#shielding = setTimeout(() => this.shield.remove(), MOMENT_MS);
  }
}

function around({ clientX: x, clientY: y }: PointerEvent, also = new DOMRect(x, y)): DOMRect {
  const [left, top] = [Math.min(x - REACH, also.left), Math.min(y - REACH, also.top)];
  return new DOMRect(left, top, Math.max(x + REACH, also.right) - left, Math.max(y + REACH, also.bottom) - top);
}

let press: Press | undefined;

function begin(event?: PointerEvent | KeyboardEvent): void {
  press?.end();
  press = event?.target instanceof Element ? new Press(event, event.target) : undefined;
}

const lastKey = (): string | undefined => (press && 'key' in press.event ? press.event.key : undefined);

function onkeydown(event: KeyboardEvent): void {
  const isSecond = event.key === lastKey() && (press?.shield.isConnected || (event.repeat && press?.isSingle));
  if (isSecond) return swallow(event);
  begin(['Enter', ' ', 'Tab'].includes(event.key) ? event : undefined);
  // Tab is meant to move the focus, unless it passes a clock.
  if (event.key !== 'Tab') press?.watch();
}

/** A tile makes no click. A drag of one is not the first of two taps. */
function onpointerup({ clientX, clientY }: PointerEvent): void {
  if (!press?.isOnTiles || 'key' in press.event) return;
  if (Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY) < REACH) press.watch();
}

/** A finger has a width, so a touch just beside the shield also has it as its target. */
function isOnShield({ clientX, clientY }: PointerEvent): boolean {
  return press?.shield.isConnected === true && document.elementFromPoint(clientX, clientY) === press.shield;
}

/** Guards every screen. To be run in an effect. */
export function guardSecondPresses(): () => void {
  const first = { capture: true };
  const stops = [
    ...['pointerdown', 'mousedown', 'touchend', 'click'].map((type) => on(document, type, swallowOnShield, first)),
    on(window, 'pointerdown', (event) => !isOnShield(event) && begin(event), first),
    on(window, 'pointerup', onpointerup, first),
    // Not sooner, or a shield could come between a finger and its own click.
    on(window, 'click', ({ detail }) => detail > 0 && press?.watch(), first),
    on(window, 'keydown', onkeydown, first),
    // Text may be pasted or dictated, with no key.
    on(window, 'input', () => lastKey() === 'Enter' && begin(), first),
  ];
  return () => stops.forEach((stop) => stop());
}

/** For a handler whose control looks the same after a press but means something new, as Pass does for the next player. */
export function ignoreSecondPress(): void {
  press?.makeSingle();
}

/** An attachment for what comes up unasked and covers the screen, where a finger may be on its way to something else. */
export function ignoreEarlyPresses(element: Element): () => void {
  const shield = element.appendChild(makeShield());
  shield.style.inset = '0';
  const timer = setTimeout(() => shield.remove(), MOMENT_MS);
  return () => {
    clearTimeout(timer);
    shield.remove();
  };
}
