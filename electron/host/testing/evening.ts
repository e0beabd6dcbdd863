import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Options } from '../../../shared/scrabble/model.ts';
import { startHost, type Host, type HostOptions } from '../host.ts';
import type { DirectClient } from './line-page.ts';
import { classic } from './scrabble-moves.ts';
import { TestHouse, type TestHouseOptions } from './test-house.ts';

// Everything here lasts as long as the test that asks for it.

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The test fails if the house catches a bug that the test does not take off its list. */
export function newHouse(flags: TestHouseOptions = {}, folder = newFolder()): TestHouse {
  const home = new TestHouse(folder, flags);
  onTestFinished(() => {
    home.close();
    expect(home.errors).toEqual([]);
  });
  return home;
}

export function startGame(home: TestHouse, pages: readonly DirectClient[], options: Options = classic()): number {
  const table = home.openTable(pages, options);
  pages[0]!.must({ type: 'start', table });
  return table;
}

/** Ann is to move against Ben. Olga owns the house, and is in the lobby. */
export function twoPlayerGame(options?: Options, flags?: TestHouseOptions) {
  const home = newHouse(flags);
  const [olga, ann, ben] = [home.owner(), home.guest('Ann'), home.guest('Ben')];
  return { home, olga, ann, ben, table: startGame(home, [ann, ben], options) };
}

/** A whole host, on loopback. */
export async function newHost(options: Partial<HostOptions> = {}): Promise<Host> {
  const told: string[] = [];
  const fixed = { host: '127.0.0.1', mdns: false, port: 0, language: 'english', open: true } as const;
  const host = await startHost({ ...fixed, data: newFolder(), tell: (note) => told.push(note), ...options });
  onTestFinished(async () => {
    await host.close();
    expect(told).toEqual([]);
  });
  return host;
}
