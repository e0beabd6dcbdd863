import { expect, type Locator } from '@playwright/test';
import type { Device } from './device.ts';

/** The scorekeeper's pad, as one device shows it. */
export class Pad {
  readonly device: Device;
  readonly totals: Locator;
  readonly keypad: Locator;

  constructor(device: Device) {
    this.device = device;
    this.totals = device.page.getByRole('list', { name: 'Scores' }).getByRole('strong');
    this.keypad = device.page.getByRole('group', { name: 'Keypad' });
  }

  /** Opens a table for this device's player and the others. */
  async start(...others: string[]): Promise<this> {
    const { page } = this.device;
    await this.device.press('Scrabble scorekeeper');
    for (const name of others) {
      await page.getByRole('textbox', { name: 'Add a player by name' }).fill(name);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('listitem', { name })).toBeVisible();
    }
    await this.device.press('Start');
    await this.keypad.waitFor();
    return this;
  }

  /** Taps a key for each digit, and for `+`. */
  async tap(keys: string): Promise<void> {
    for (const key of keys) await this.device.press(key === '+' ? 'Plus' : key, this.keypad);
  }

  /** Enters a score once the pad is waiting for that turn. */
  async score(turn: number, keys: string): Promise<void> {
    await this.device.page.getByRole('textbox', { name: `Turn ${turn},` }).waitFor();
    await this.tap(keys);
    await this.device.press('Enter');
  }
}
