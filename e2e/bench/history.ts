import { chromium, type Browser } from '@playwright/test';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, restore } from '../../electron/cli/commands/data-folder.ts';
import { MEGABYTE } from '../../electron/host/system/files.ts';
import { Device, SCREENS } from '../harness/browser/device.ts';
import { launchOptions } from '../harness/browser/launch.ts';
import { SocketClient } from '../harness/clients.ts';
import { percentile, type Figure } from '../harness/figures.ts';
import { buildHistory, fillWithCopies, playEveryKind } from '../harness/history.ts';
import { HostProcess } from '../harness/host-process.ts';

const [FEW, MANY] = [100, 10_000];
const MAX_TIMES = 1.5;
const RUNS = 9;

/** Each page, and something that it shows only once the host has answered. */
const PAGES = [
  ['history', 'history', 'main li a'],
  ['a person’s page', 'history/people/1', '[aria-label="Head to head"]'],
  ['the hall of fame', 'history/fame', 'main li a'],
] as const;

export async function benchHistory(): Promise<Figure[]> {
  const houses = [new HostProcess(['serve']), new HostProcess(['serve'])] as const;
  const [small, large] = houses;
  const browser = await chromium.launch(launchOptions);
  try {
    buildHistory(small.folder, playEveryKind);
    cpSync(small.folder, large.folder, { recursive: true });
    fillWithCopies(small.folder, FEW);
    fillWithCopies(large.folder, MANY);
    const backup = await backUpAndRestore(large.folder);

    const starts = await compare('the host starts', houses, async (house) => {
      if (house.links) await house.kill();
      return timed(() => house.start());
    });
    return [...starts, ...(await openPages(browser, houses)), ...(await askTheHosts(houses)), ...backup];
  } finally {
    await browser.close();
    for (const house of houses) await house.close();
  }
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The two houses take turns, so that whatever else the machine is doing falls on both. */
async function compare<Place>(what: string, places: readonly Place[], time: (place: Place) => Promise<number>) {
  const times = places.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, place] of places.entries()) times[index]!.push(await time(place));
  }
  const [few, many] = times.map((all) => percentile(all, 0.5)) as [number, number];
  return [
    { name: `With ${FEW} games: ${what}, median`, value: few, unit: 'ms' },
    { name: `  with ${MANY.toLocaleString('en')}`, value: many, unit: 'ms' },
    { name: '  the second over the first', value: many / few, unit: 'times', atMost: MAX_TIMES },
  ];
}

async function openPages(browser: Browser, houses: readonly HostProcess[]): Promise<Figure[]> {
  const visits = [];
  for (const { links } of houses) {
    const { page } = await (await Device.open(browser, SCREENS.laptop)).arrive(links.ownerUrl, 'Olga');
    visits.push({ page, url: links.url });
  }
  const figures = [];
  for (const [what, path, shown] of PAGES) {
    // Timed in the page, from the start of its loading, since Playwright looks only now and then.
    const whenShown = `new Promise((resolve) => {
      const look = () => document.querySelector(${JSON.stringify(shown)}) && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
      look();
    })`;
    const opening = await compare(`${what} opens`, visits, async ({ page, url }) => {
      await page.goto(url + path, { waitUntil: 'commit' });
      return page.evaluate<number>(whenShown);
    });
    figures.push(...opening);
  }
  return figures;
}

/** The host's own share of those pages, which the loading of a page would hide. */
async function askTheHosts(houses: readonly HostProcess[]): Promise<Figure[]> {
  const pages = await Promise.all(houses.map(({ links }) => SocketClient.join(links.joinUrl, 'Ann')));
  const questions = [
    { about: 'games' },
    { about: 'players' },
    { about: 'statistics', person: 1 },
    { about: 'hall-of-fame' },
  ];
  const figures = await compare('the host answers all three', pages, (page) => {
    page.protocol.received.length = 0;
    return timed(() => {
      questions.forEach((question, number) => page.socket!.send(JSON.stringify({ type: 'ask', number, question })));
      const answers = () => page.protocol.received.filter((message) => message.type === 'answer' && message.answer.ok);
      return page.until(() => answers().length === questions.length);
    });
  });
  for (const page of pages) page.drop();
  return figures.slice(0, 2);
}

async function backUpAndRestore(data: string): Promise<Figure[]> {
  const file = join(data, 'all.tilehouse');
  let bytes = 0;
  const saving = await timed(async () => ({ bytes } = await backUp({ file, data })));
  const restoring = await timed(() => restore({ file, data: join(data, 'restored') }));
  return [
    { name: `Backup of ${MANY.toLocaleString('en')} games`, value: bytes / MEGABYTE, unit: 'MB' },
    { name: '  to write', value: saving / 1000, unit: 's' },
    { name: '  to check and restore', value: restoring / 1000, unit: 's' },
  ];
}
