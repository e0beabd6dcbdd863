import { writeFileSync } from 'node:fs';
import { eventually } from '../../harness/eventually.ts';
import type { Driver, Point } from './drivers.ts';

// What runs in the page is text, because it must cross to a browser that only WebDriver reaches.

const COLLECT_FAULTS = `(() => {
  window.faults = [];
  // A size that depends on another is measured a frame later, and the browser reports that as an error.
  addEventListener('error', ({ message }) => message.startsWith('ResizeObserver loop') || faults.push(message));
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => faults.push('Blocked: ' + event.violatedDirective));
})()`;

const IS_STILL = `document.fonts.status === 'loaded' && !document.querySelector('.second-press') &&
  document.getAnimations().every(
  (one) => one.playState !== 'running' || one.effect.getTiming().iterations === Infinity)`;

const NEXT_PAINT = 'new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))';

/** A page, met by the names of things as a player would meet it. */
export class Screen {
  readonly driver: Driver;
  readonly #pictures: string;
  picturesTaken = 0;

  /** `pictures` is how the path of each screenshot begins. */
  constructor(driver: Driver, pictures: string) {
    this.driver = driver;
    this.#pictures = pictures;
  }

  async open(url: string): Promise<void> {
    await this.driver.goto(url);
    await this.driver.evaluate(COLLECT_FAULTS);
  }

  labels(selector: string): Promise<string[]> {
    return this.driver.evaluate(`${all(selector)}.map((one) => one.getAttribute('aria-label'))`);
  }

  async shows(text: string): Promise<void> {
    await eventually(text, () => this.driver.evaluate(`document.body.innerText.includes(${JSON.stringify(text)})`));
  }

  /** The middle of the first such thing whose name begins so, once it lies still and nothing covers it. */
  async find(selector: string, name = ''): Promise<Point> {
    const expression = `(() => {
      const found = ${all(selector)}.find((one) => one.getAttribute('aria-disabled') !== 'true' && one.offsetWidth > 0 &&
        (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(${JSON.stringify(name)}));
      if (!found) return null;
      if (found.getBoundingClientRect().bottom > innerHeight && found.tagName === 'BUTTON') found.scrollIntoView();
      const { x, y, width, height } = found.getBoundingClientRect();
      return ${IS_STILL} ? { x: x + width / 2, y: y + height / 2 } : null;
    })()`;
    return eventually(`${selector} ${name}`, () => this.driver.evaluate<Point | null>(expression));
  }

  async click(selector: string, name?: string): Promise<void> {
    await this.driver.stroke([await this.find(selector, name)]);
  }

  press(name: string): Promise<void> {
    return this.click('button, a', name);
  }

  drag(from: Point, to: Point): Promise<void> {
    return this.driver.stroke([from, { x: from.x + 10, y: from.y - 20 }, { x: to.x + 4, y: to.y + 4 }, to]);
  }

  /** Takes a picture. Throws if the page has thrown since it was opened, or is wider than its window. */
  async inspect(name: string): Promise<void> {
    await eventually('the page to lie still', () => this.driver.evaluate(IS_STILL));
    await this.driver.evaluate(NEXT_PAINT);
    await this.snap(name);
    const faults = await this.driver.evaluate<string[]>(
      `[...faults, ...(document.documentElement.scrollWidth > innerWidth ? ['It scrolls sideways'] : [])]`,
    );
    if (faults.length > 0) throw new Error(`On the screen "${name}": ${faults.join('; ')}`);
  }

  async snap(name: string): Promise<void> {
    writeFileSync(
      `${this.#pictures}-${String(++this.picturesTaken).padStart(2, '0')}-${name}.png`,
      await this.driver.screenshot(),
    );
  }
}

function all(selector: string): string {
  return `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
}
