import { actCopy, bananagramsOnCopy } from '../../../e2e/harness/bananagrams-copy.ts';
import { SocketClient, startTable } from '../../../e2e/harness/clients.ts';
import { DEFAULT_OPTIONS } from '../../../shared/bananagrams/setup.ts';

/** Ann and Ben, who only want to get on with their race. `move` gives the milliseconds until it is acknowledged. */
export async function bystanderTable(joinUrl: string) {
  const pages = [await SocketClient.join(joinUrl, 'Ann'), await SocketClient.join(joinUrl, 'Ben')];
  const table = await startTable(pages, 'bananagrams', DEFAULT_OPTIONS);
  for (const page of pages) await page.until(() => bananagramsOnCopy(page).phase === 'playing');
  let moves = 0;

  return {
    table,
    async move(): Promise<number> {
      const page = pages[++moves % pages.length]!;
      const { hand, grid } = bananagramsOnCopy(page).layout!;
      const tiles = [{ tile: (grid[0] ?? hand[0]!).id, to: { row: 0, col: moves % 50 } }];
      const began = performance.now();
      await page.must(actCopy(page, { type: 'move', tiles }));
      page.protocol.received.length = 0;
      return performance.now() - began;
    },
    leave: () => pages.forEach((page) => page.drop()),
  };
}
