import type { Locator } from '@playwright/test';
import { buildHistory, type HistoryBuilder } from '../history.ts';
import type { HostProcess } from '../host-process.ts';
import type { Device } from './device.ts';

/** Stops a host, builds a history in its folder, and starts it again. */
export async function withHistory(
  house: HostProcess,
  play: (builder: HistoryBuilder) => void,
  then?: (folder: string) => void,
) {
  await house.kill();
  buildHistory(house.folder, play);
  then?.(house.folder);
  return house.start();
}

export function region({ page }: Device, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

export function gamesOn(device: Device): Locator {
  return region(device, 'Games').getByRole('link');
}

/** The first link of that name. */
export function follow({ page }: Device, name: string | RegExp): Promise<void> {
  return page.getByRole('link', { name }).first().click();
}
