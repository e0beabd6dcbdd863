import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { startHost, type Host, type HostOptions } from '../../electron/host/host.ts';
import { WorkerPool, type PoolOptions } from '../../electron/host/workers/pool.ts';
import type { ShownHint as BunchHint } from '../../shared/bananagrams/advice.ts';
import type { Kind } from '../../shared/games.ts';
import type { Command } from '../../shared/protocol/commands.ts';
import type { ShownHint as BoardHint } from '../../shared/scrabble/advice.ts';
import type { Options } from '../../shared/scrabble/model.ts';
import { act } from './bananagrams-moves.ts';
import type { DirectClient, HasView } from './clients.ts';
import { removeFolder } from './folders.ts';
import { classic, move } from './scrabble-moves.ts';
import { ENGLISH, TestHouse, type TestHouseOptions } from './test-house.ts';

// Vitest fixtures. Unless it says otherwise, each is cleaned up when the test that made it ends.

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-'));
  onTestFinished(() => removeFolder(folder));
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

export function startGame(home: TestHouse, clients: readonly DirectClient[], options: Options = classic()): number {
  const table = home.openTable(clients, options);
  clients[0]!.must({ type: 'start', table });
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
  const logged: string[] = [];
  const fixed = { host: '127.0.0.1', mdns: false, port: 0, language: 'english', open: true } as const;
  const host = await startHost({ ...fixed, data: newFolder(), log: (note) => logged.push(note), ...options });
  onTestFinished(async () => {
    await host.close();
    expect(logged).toEqual([]);
  });
  return host;
}

/** A folder that lasts as long as the test file does. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilehouse-'));
  afterAll(() => removeFolder(folder));
  return {
    folder,
    fileOf(name: string, content: string | Uint8Array): string {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
  };
}

export function adviceOn<Advice extends BoardHint | BunchHint>({ view }: HasView): Advice {
  const hint = view.table?.hint;
  return hint?.status === 'found' ? (hint.advice as Advice) : expect.unreachable(`No hint: ${JSON.stringify(hint)}`);
}

/** Does just what the last step of a Scrabble hint says. */
export function scrabbleAsHinted(client: HasView): Command {
  const advice = adviceOn<BoardHint>(client);
  return move(client, advice.kind, 'tiles' in advice ? { tiles: advice.tiles } : {});
}

export function bananagramsAsHinted(client: HasView): Command {
  const advice = adviceOn<BunchHint>(client);
  if (advice.kind === 'move') return act(client, { type: 'move', tiles: advice.move });
  return advice.kind === 'dump' ? act(client, { type: 'dump', tile: advice.tile }) : expect.unreachable(advice.kind);
}

/** Real workers, which last as long as the test. */
export function newWorkers(options: PoolOptions = {}): WorkerPool {
  const pool = new WorkerPool({ size: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

/** Ann has seat 0, and a computer of each level sits after her. The game has started. */
export function againstComputers(kind: Kind, options: unknown, levels: readonly string[], own: TestHouseOptions = {}) {
  const flags = { words: ENGLISH, seed: 1, workers: newWorkers(), ...own };
  const home = newHouse(flags);
  const ann = home.guest('Ann');
  const table = home.openTable([ann], options, kind);
  for (const level of levels) ann.must({ type: 'seat-computer', table, level });
  ann.must({ type: 'start', table });
  return { home, ann, table, flags };
}
