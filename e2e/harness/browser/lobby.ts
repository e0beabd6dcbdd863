import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { SocketClient } from '../clients.ts';
import type { Device } from './device.ts';

/** Reads the QR code off the screen, as a camera would. */
export async function scan({ page }: Device): Promise<string> {
  const picture = await page
    .getByRole('img', { name: 'QR code to join' })
    .last()
    .screenshot({ animations: 'disabled' });
  const { data, width, height } = PNG.sync.read(picture);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data ?? 'no QR code could be read';
}

type Game = 'Scrabble' | 'Bananagrams';

const seatsOn = ({ page }: Device) => page.getByRole('region', { name: 'Players' }).getByRole('listitem');

/** The first opens a table, and the others sit down at it in order. */
export async function gather(game: Game, opener: Device, ...others: Device[]): Promise<void> {
  await opener.press(`New game of ${game}`);
  const seats = seatsOn(opener);
  for (const [index, other] of others.entries()) {
    await other.press(new RegExp(`^Join: ${game}`));
    await expect(seats).toHaveCount(index + 2);
  }
  await expect(seats).toHaveCount(others.length + 1);
}

/** Opens a table, at which Bo sits down with no browser: one costs as much as the rest of a short test. */
export async function gatherWithBo(game: Game, opener: Device, joinUrl: string): Promise<SocketClient> {
  const bo = await SocketClient.join(joinUrl, 'Bo');
  await gather(game, opener);
  await bo.until(() => bo.view.lobby?.tables.length);
  const table = bo.view.lobby!.tables[0]!.id;
  await bo.must({ type: 'sit', table, name: 'Bo' });
  await bo.watch({ at: 'table', table });
  await expect(seatsOn(opener)).toHaveCount(2);
  return bo;
}

export async function addPlayer(device: Device, name: string): Promise<void> {
  await device.press('Add a player on this device');
  await device.page.getByRole('textbox', { name: 'Their name' }).fill(name);
  await device.confirm('Add');
  await expect(device.page.getByRole('listitem', { name, exact: true })).toBeVisible();
}

/** The rules that are not under More rules. */
const ON_THE_PAGE = ['Length', 'Tiles'];
const ABOUT_WORDS = ['Word list', 'House words'];

export async function setRules(device: Device, rules: Record<string, string>): Promise<void> {
  const all = Object.entries(rules);
  const words = all.filter(([label]) => ABOUT_WORDS.includes(label));
  const plain = all.filter(([label]) => ON_THE_PAGE.includes(label));
  for (const [label, option] of plain) await device.choose(label, option);
  await chooseBehind(device, /^Words:/, words);
  await chooseBehind(
    device,
    'More rules',
    all.filter((rule) => !words.includes(rule) && !plain.includes(rule)),
  );
}

export function setSeat(device: Device, name: string, rules: Record<string, string>): Promise<void> {
  return chooseBehind(device, `Options for ${name}`, Object.entries(rules));
}

async function chooseBehind(device: Device, button: string | RegExp, choices: [string, string][]): Promise<void> {
  if (choices.length === 0) return;
  await device.press(button);
  for (const [label, option] of choices) await device.choose(label, option, device.page.getByRole('dialog'));
  await device.confirm('Done');
}

/** Presses what the home screen keeps one level down. */
export async function fromMore(device: Device, name: string | RegExp): Promise<void> {
  await device.press('More');
  await device.confirm(name);
}

export async function chooseWay({ page }: Device, way: string): Promise<void> {
  await page.getByRole('radio', { name: new RegExp(`^${way}`) }).check();
}

export async function addComputer(device: Device, level: string): Promise<void> {
  await device.press('Add a computer player');
  await device.choose('Level', level);
}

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
