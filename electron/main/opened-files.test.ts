import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { SocketClient } from '../../e2e/harness/clients.ts';
import { startShell } from '../../e2e/harness/desktop/shell.ts';
import { newFolder } from '../../e2e/harness/fixtures.ts';
import { gcgOf, JOG, SHORT_GAME } from '../../shared/formats/gcg/testing/samples.ts';

function fileOf(text: string): string {
  const path = join(newFolder(), 'club night.GCG');
  writeFileSync(path, text);
  return path;
}

test('records open from the arguments, from before the app is ready, and from a second start', async () => {
  const [short, begun] = [fileOf(SHORT_GAME), fileOf(gcgOf(JOG))];
  const { firstPage, eventually, within } = startShell({ flags: [short], state: { filesOpenedEarly: [begun] } });
  const ownerUrl = await firstPage();
  await within(
    ({ app }, [folder, ...files]) => app.emit('second-instance', {}, ['app', '--log=x.gcg', ...files], folder),
    [dirname(short), basename(short), pathToFileURL(begun).href],
  );
  const { origin, hash } = new URL(ownerUrl);
  await eventually(({ state }) => state.windows[0].loads.slice(1)).toEqual(
    [1, 2, 3, 4].map((id) => `${origin}/table/${id}${hash}`),
  );

  const { lobby } = (await SocketClient.join(ownerUrl, 'Olga')).view;
  expect(lobby?.tables.map(({ scores }) => scores?.[0])).toEqual([22, 12, 22, 12]);
});

test('a record that cannot be opened is explained in a box, and the next one opens', async () => {
  const flags = [fileOf(gcgOf('>cy: - +0 0')), join(newFolder(), 'gone.gcg'), fileOf(SHORT_GAME)];
  const { firstPage, eventually, child, ended } = startShell({ flags });
  await firstPage();
  await eventually(({ state }) => state.windows[0].loads.length).toBe(2);
  child.kill('SIGKILL');
  const { stdout } = await ended;
  expect(stdout).toContain('club night.GCG cannot be opened: Line 3: The player "cy" was not declared');
  expect(stdout).toContain('gone.gcg cannot be opened: There is no such file.');
});

test('that box speaks the owner’s language', async () => {
  const refused = [fileOf(gcgOf('>cy: - +0 0')), join(newFolder(), 'gone.gcg'), fileOf('#'.repeat(6_000_000))];
  const flags = [...refused, fileOf(SHORT_GAME)];
  const { firstPage, eventually, child, ended } = startShell({ flags, state: { languages: ['es-MX'] } });
  await firstPage();
  await eventually(({ state }) => state.windows[0].loads.length).toBe(2);
  child.kill('SIGKILL');
  expect((await ended).stdout.trim().split('\n')).toEqual([
    expect.stringContaining('No se puede abrir club night.GCG: Línea 3: El jugador "cy" no se declaró'),
    expect.stringMatching(/gone.gcg: .*archivo/),
    expect.stringMatching(/demasiado grande.* 5\sMB/),
  ]);
});
