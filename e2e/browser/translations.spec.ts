import type { BrowserContextOptions } from '@playwright/test';
import { expectAccessible } from '../harness/browser/accessibility.ts';
import { SCREENS, type Device } from '../harness/browser/device.ts';
import { expect, test } from '../harness/browser/fixtures.ts';
import { Scrabble } from '../harness/browser/scrabble.ts';
import { Foreigner } from '../harness/browser/translation.ts';
import { overWifi } from '../harness/host-process.ts';

const inLanguage = (screen: keyof typeof SCREENS, locale: string): BrowserContextOptions => ({
  ...SCREENS[screen],
  locale,
});

async function arrive(device: Device, link: string, language: string, name: string): Promise<Foreigner> {
  const visitor = new Foreigner(device, language);
  await device.page.goto(link);
  await visitor.introduce(name);
  return visitor;
}

function fetchedBy({ page }: Device): Promise<{ name: string; bytes: number }[]> {
  return page.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map((entry) => ({
      name: new URL(entry.name).pathname,
      bytes: (entry as PerformanceResourceTiming).transferSize,
    })),
  );
}

test('a French and a Spanish phone at one table each fetch their own language alone', async ({ host, device }) => {
  const link = overWifi((await host('serve', '--seed', '1')).links.joinUrl);
  const [ann, bo] = await Promise.all([
    arrive(await device(inLanguage('phone', 'fr-CA')), link, 'fr', 'Ann'),
    arrive(await device(inLanguage('phone', 'es-MX')), link, 'es', 'Bo'),
  ]);
  await ann.press('New game of {title}');
  await bo.press('Join');
  await ann.device.page.getByRole('listitem', { name: 'Bo' }).waitFor();
  await ann.press('Start');
  await expect(ann.device.page).toHaveTitle('À toi · Tilehouse');
  await expect(bo.device.button('Mezclar')).toBeVisible();

  for (const { device, language } of [ann, bo]) {
    await expect(device.page.locator('html')).toHaveAttribute('lang', language);
    const files = await fetchedBy(device);
    const folders = files.flatMap(({ name }) => /^(.*)\/.*\.js$/.exec(name)?.[1] ?? []);
    expect([...new Set(folders)]).toEqual([`/assets/${language}`]);
    expect(files.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(200_000);
  }

  await test.step('one changes language in mid-game, and keeps her seat and the English tiles', async () => {
    await ann.press('Menu', 'More');
    await ann.device.confirm('English');
    await expect(new Scrabble(ann.device).rackTiles).toHaveCount(7);
    await ann.device.page.keyboard.type('ram\n');
    await expect(bo.device.page).toHaveTitle('Te toca · Tilehouse');
    await expect(new Scrabble(ann.device).square('J8')).toHaveAccessibleName('J8, M');
    await expect(new Scrabble(bo.device).square('H10')).toHaveAccessibleName('H10, M');
  });
});

test('a new house follows its owner’s language, until the owner chooses', async ({ host, device }) => {
  const { links } = await host('--name', 'Maple Cottage'); // One that the host might have made up.
  const { device: laptop } = await arrive(await device(inLanguage('laptop', 'fr-FR')), links.ownerUrl, 'fr', 'Ann');
  const { page } = laptop;
  await laptop.press('Réglages');
  await expect(page.getByRole('textbox')).toHaveValue(/^La /);
  await page.getByRole('textbox').fill('Chez Ann');
  await page.keyboard.press('Enter');
  await laptop.confirm('Español');

  await laptop.press('Ajustes');
  await expect(page.getByRole('textbox')).toHaveValue('Chez Ann');
  await laptop.confirm('Cerrar');
  await laptop.press('Nueva partida de Scrabble');
  await expect(laptop.button('Palabras: Tilehouse español')).toBeVisible();
});

test('a flag outranks the owner’s language, and a bad record is refused in it @long', async ({ host, device }) => {
  const { links } = await host('serve', '--language', 'english');
  const ann = await arrive(await device(inLanguage('laptop', 'fr')), links.ownerUrl, 'fr', 'Ann');
  const { page } = ann.device;
  await ann.press('More');
  const buffer = Buffer.from('#player1 a A\n#player2 b B\n>cy: - +0 0');
  await page.locator('input[type=file]').setInputFiles({ name: 'club.gcg', mimeType: 'text/plain', buffer });
  await expect(ann.device.notice).toContainText('club.gcg, ligne 3 : Le joueur "cy" n’est déclaré');
  await ann.press('Close', 'New game of {title}');
  await expect(ann.find('button', 'Words: {name}')).toContainText('Tilehouse anglais');
});

test('a TV starts in its browser’s language, and its remote changes that', async ({ host, device }) => {
  const { links } = await host('serve');
  const tv = await device(inLanguage('tv', 'es'));
  await tv.page.goto(`${overWifi(links.url)}tv`);
  await tv.press('Français');
  await tv.button('Entrer').waitFor();
  await tv.press('Español');
  await tv.button('Entrar').waitFor();
  await tv.page.goto(overWifi(links.joinUrl).replace('/#', '/tv#'));
  await tv.button('Idioma').waitFor();
  await tv.page.keyboard.press('ArrowRight');
  await tv.page.keyboard.press('Enter');
  await tv.page.keyboard.press('ArrowUp');
  await expect(tv.button(/^(English|Français)$/).and(tv.page.locator(':focus'))).toBeVisible();
  const name = await tv.page.locator(':focus').getAttribute('lang');
  await tv.pressKeyAgain('Enter');
  await expect(tv.page.locator('html')).toHaveAttribute('lang', name!);
  await tv.press(/^(Language|Langue)$/);
  await expectAccessible(tv, 'the TV’s languages');
});

test('a browser that runs no scripts is told so in its language @long', async ({ host, browser }) => {
  const { links } = await host();
  const page = await browser.newPage({ locale: 'es', javaScriptEnabled: false });
  await page.goto(links.url);
  await page.getByRole('link', { name: '¿En una tele? Abre la pantalla.' }).click();
  await expect(page.getByRole('heading')).toHaveText('Este navegador no puede mostrar Tilehouse');
  await page.close();
});
