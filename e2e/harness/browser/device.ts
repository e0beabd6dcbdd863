import {
  expect,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Locator,
  type Page,
} from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

const touch = { hasTouch: true, isMobile: true };

export const SCREENS = {
  laptop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 760 }, ...touch },
  tablet: { viewport: { width: 820, height: 1100 }, ...touch },
  tv: { viewport: { width: 1920, height: 1080 } },
} satisfies Record<string, BrowserContextOptions>;

/** The page carries a dragged tile this far above the finger. */
const LIFT = 44;

/** What the page lays over the spot of a press, for a moment, when something new comes there. */
const SHIELD = '.second-press';

/** Among the DevTools protocol's modifier keys. */
const SHIFT = 8;

/** What the menu has under Share. */
const SHARED = ['Save as GCG', 'Score sheet', 'Picture'];

export async function middleOf(target: Locator | Point): Promise<Point> {
  if ('x' in target) return target;
  // Tiles slide and the board glides, so wait until it lies still.
  const handle = await target.elementHandle();
  await handle!.waitForElementState('stable');
  await handle!.evaluate(transitionsAround);
  const { x, y, width, height } = (await handle!.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. On a busy machine a transition can wait several frames to begin, and so look still. */
async function transitionsAround(element: Element): Promise<void> {
  const moving = document
    .getAnimations()
    .filter((animation) => animation instanceof CSSTransition)
    .filter(({ effect }) => (effect as KeyframeEffect).target?.contains(element));
  await Promise.allSettled(moving.map(({ finished }) => finished));
}

export function labelsOf(found: Locator): Promise<string[]> {
  return found.evaluateAll((all) => all.map((one) => one.getAttribute('aria-label')!));
}

/** One player's browser page and input. A touch screen gets real touch events, and any other a mouse. */
export class Device {
  readonly page: Page;
  /** Uncaught errors, and anything that the page's security policy blocked. */
  readonly errors: string[] = [];
  readonly #touch: CDPSession | undefined;
  #at: Point = { x: 0, y: 0 };

  private constructor(page: Page, session: CDPSession | undefined) {
    this.page = page;
    this.#touch = session;
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (line) => line.text().includes('Content Security Policy') && this.errors.push(line.text()));
  }

  static async open(browser: Browser, screen: BrowserContextOptions): Promise<Device> {
    const context = await browser.newContext(screen);
    const page = await context.newPage();
    return new Device(page, screen.hasTouch ? await context.newCDPSession(page) : undefined);
  }

  /** For a page that is open already, with a mouse. */
  static on(page: Page): Device {
    return new Device(page, undefined);
  }

  /** Opens a link, and enters a name. */
  async arrive(link: string, name: string): Promise<this> {
    await this.page.goto(link);
    return this.introduce(name);
  }

  async introduce(name: string): Promise<this> {
    await this.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await this.press('Let’s play');
    await expect(this.page.getByRole('heading', { name: 'New game' })).toBeVisible();
    return this;
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  async press(name: string | RegExp, within?: Locator): Promise<void> {
    const button = this.button(name, within);
    await (this.#touch ? button.tap() : button.click());
  }

  /** Presses a button in the dialog that is on top. */
  async confirm(name: string | RegExp): Promise<void> {
    await this.press(name, this.page.getByRole('dialog').last());
  }

  /** Presses an item of a table's menu, at whichever level it is. */
  async fromMenu(name: string): Promise<void> {
    await this.press('Menu');
    const menu = this.page.getByRole('dialog', { name: 'Menu' });
    await menu.waitFor();
    if (!(await this.button(name, menu).isVisible())) await this.confirm(SHARED.includes(name) ? 'Share' : 'More');
    await this.confirm(name);
  }

  /** From a list that drops down, from chips, or from behind a card. */
  async choose(label: string, option: string, within: Locator | Page = this.page): Promise<void> {
    const named = { name: label, exact: true };
    const [list, chips] = [within.getByRole('combobox', named), within.getByRole('radiogroup', named)];
    const card = this.button(new RegExp(`^${label}: `), within);
    await list.or(chips).or(card).waitFor();
    if (await list.isVisible()) await list.selectOption({ label: option });
    else if (await card.isVisible()) {
      await card.click();
      await this.confirm(option);
    } else await chips.getByRole('radio', { name: option, exact: true }).click();
  }

  /** A headless page is never hidden, so this tells it what a browser would when its tab is left or returned to. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** Key by key. Playwright's keyboard is American, so any other letter is sent as its own keyboard would send it. */
  async typeLetters(letters: string, { shift = false } = {}): Promise<void> {
    for (const key of shift ? letters.toUpperCase() : letters.toLowerCase()) {
      if (/[a-z]/i.test(key)) await this.page.keyboard.press(shift ? `Shift+${key}` : key);
      else {
        const keys = await this.page.context().newCDPSession(this.page);
        await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key, modifiers: shift ? SHIFT : 0 });
        await keys.send('Input.dispatchKeyEvent', { type: 'keyUp', key });
      }
    }
  }

  get notice(): Locator {
    return this.page.getByRole('alert').last();
  }

  async tap(target: Locator | Point): Promise<void> {
    await this.tapAtOnce(await this.#clearOfShield(target));
  }

  /** Even if the page would take it for the second of a double tap. */
  async tapAtOnce({ x, y }: Point): Promise<void> {
    await (this.#touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Until no press could be taken for the second of two. */
  async waitAMoment(): Promise<void> {
    await this.page.locator(SHIELD).first().waitFor({ state: 'detached' });
  }

  /** Presses the last key again, and means it. */
  async pressKeyAgain(key: string): Promise<void> {
    await this.waitAMoment();
    await this.page.keyboard.press(key);
  }

  /** A locator's own click waits like this by itself. */
  async #clearOfShield(target: Locator | Point): Promise<Point> {
    const point = await middleOf(target);
    const isShielded = await this.page.evaluate(
      ({ x, y, shield }) => document.elementFromPoint(x, y)?.matches(shield),
      { ...point, shield: SHIELD },
    );
    if (isShielded) await this.waitAMoment();
    return point;
  }

  async down(target: Locator | Point): Promise<void> {
    this.#at = await this.#clearOfShield(target);
    if (this.#touch) return this.touches('touchStart', [this.#at]);
    await this.page.mouse.move(this.#at.x, this.#at.y);
    await this.page.mouse.down();
  }

  async moveTo(target: Locator | Point, steps = 3): Promise<void> {
    const from = this.#at;
    const to = (this.#at = await middleOf(target));
    if (!this.#touch) return this.page.mouse.move(to.x, to.y, { steps });
    for (let step = 1; step <= steps; step++) await this.touches('touchMove', [between(from, to, step / steps)]);
  }

  /** Moves so that the carried tile, and not the finger, is over the target. */
  async carryTo(target: Locator | Point): Promise<void> {
    const { x, y } = await middleOf(target);
    // By way of a detour, in case the finger would otherwise hardly move.
    await this.moveTo({ x: this.#at.x + 20, y: this.#at.y - 20 }, 1);
    await this.moveTo({ x, y: y + (this.#touch ? LIFT : 0) }, 2);
  }

  async up(): Promise<void> {
    await (this.#touch ? this.touches('touchEnd', []) : this.page.mouse.up());
  }

  async drag(tile: Locator | Point, target: Locator | Point): Promise<void> {
    // Found first, or on a busy machine the wait would make a long press of it, which picks up a whole word.
    const to = await middleOf(target);
    await this.down(tile);
    await this.carryTo(to);
    await this.up();
  }

  /** Two fingers, either side of a point, from one distance apart to another. */
  async pinch({ x, y }: Point, from: number, to: number): Promise<void> {
    const fingers = (apart: number) => [-0.5, 0.5].map((side) => ({ x: x + side * apart, y }));
    await this.touches('touchStart', fingers(from));
    for (let step = 1; step <= 6; step++) await this.touches('touchMove', fingers(from + ((to - from) * step) / 6));
    await this.touches('touchEnd', []);
  }

  async touches(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Point[]): Promise<void> {
    await this.#touch!.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
  }
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
