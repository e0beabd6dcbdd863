import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SERVICE_TYPE } from '../../electron/host/discovery/mdns.ts';
import { PACKAGE_ROOT } from '../../electron/host/system/paths.ts';
import manifest from '../../package.json' with { type: 'json' };

const config = await getConfig(PACKAGE_ROOT, null, null);
const validate = (candidate: object) => validateConfiguration(candidate, { isEnabled: false } as never);

test("the configuration meets the builder's schema, which rejects a misspelt key", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, mac: { extendedInfo: {} } })).rejects.toThrow('configuration.mac');
});

test('macOS is told why the local network is used, and for which service', () => {
  expect(config.mac?.extendInfo).toEqual({
    NSLocalNetworkUsageDescription: expect.stringContaining('Wi-Fi'),
    NSBonjourServices: [`_${SERVICE_TYPE}._tcp`],
  });
});

test('the Mac app is signed ad hoc, and Linux gets a .deb and an AppImage that needs no libfuse2', () => {
  expect(config).toMatchObject({
    mac: { identity: '-' },
    linux: { target: ['AppImage', 'deb'], maintainer: expect.any(String) },
    extraMetadata: { homepage: expect.any(String) },
    toolsets: { appimage: expect.stringMatching(/^1\./) },
  });
});

test('SQLite is unpacked, and comes built for every system', () => {
  const [pattern] = config.asarUnpack as string[];
  const systems = readdirSync(join(PACKAGE_ROOT, pattern!.replaceAll('**', '')));
  expect(systems).toEqual(expect.arrayContaining(['darwin-arm64', 'darwin-x64', 'linux-x64', 'win32-x64']));
});

test('the entry and the icon exist, and Electron is no dependency of the packed app', () => {
  expect([manifest.main, config.icon!].filter((path) => !existsSync(join(PACKAGE_ROOT, path)))).toEqual([]);
  expect(manifest.dependencies).not.toHaveProperty('electron');
});
