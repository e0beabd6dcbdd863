import type { Locator } from '@playwright/test';
import type { HistoryBuilder } from '../../electron/host/history/testing/club.ts';
import { buildHistory } from '../../electron/host/history/testing/past.ts';
import type { Device } from './device.ts';
import type { HostProcess } from './house.ts';

/** Stops a host, lets a club play in its folder, and starts it again. */
export async function withHistory(
  house: HostProcess,
  play: (club: HistoryBuilder) => void,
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
