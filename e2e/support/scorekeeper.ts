import { expect } from '@playwright/test';
import type { Device } from './device.ts';
import { setRules } from './lobby.ts';

export async function keepScore(laptop: Device, rival: string, rules: Record<string, string> = {}): Promise<void> {
  await laptop.press('Scrabble scorekeeper');
  await laptop.page.getByRole('textbox', { name: 'Add a player by name' }).fill(rival);
  await laptop.page.keyboard.press('Enter');
  await expect(laptop.page.getByRole('listitem', { name: rival })).toBeVisible();
  await setRules(laptop, rules);
  await laptop.press('Start');
  await expect(laptop.page.getByRole('textbox', { name: /^Turn 1,/ })).toBeFocused();
}

/** Types a turn once the last one is on the sheet. */
export async function enter({ page }: Device, turn: number, keys: string): Promise<void> {
  await page.locator(`input[aria-label^="Turn ${turn},"]`).waitFor();
  await page.keyboard.type(keys);
}
