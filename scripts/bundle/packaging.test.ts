import { FileMatcher } from 'app-builder-lib/out/fileMatcher.js';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { SERVICE_TYPE } from '../../electron/host/discovery/mdns.ts';
import { PACKAGE_ROOT, PHOTO_WORKER_FILE } from '../../electron/host/system/paths.ts';
import manifest from '../../package.json' with { type: 'json' };
import { TRANSLATED } from '../messages/catalogues.ts';
import { MADE_UP } from '../messages/made-up.ts';

const config = await getConfig(PACKAGE_ROOT, null, null);
const validate = (candidate: object) => validateConfiguration(candidate, { isEnabled: false } as never);

test("the configuration meets the builder's schema, which rejects a misspelt key", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, mac: { extendedInfo: {} } })).rejects.toThrow('configuration.mac');
});

test('macOS is told why the camera and the local network are used, and for which service', () => {
  expect(config.mac?.extendInfo).toEqual({
    NSCameraUsageDescription: expect.stringContaining('board'),
    NSLocalNetworkUsageDescription: expect.stringContaining('Wi-Fi'),
    NSBonjourServices: [`_${SERVICE_TYPE}._tcp`],
  });
});

test.each(TRANSLATED)('macOS has each of those reasons in %s', (language) => {
  const copies = config.mac?.extraResources as { from: string; to: string }[];
  const { from } = copies.find(({ to }) => to === `${language}.lproj/InfoPlist.strings`)!;
  const keys = readFileSync(join(PACKAGE_ROOT, from), 'utf8').match(/^\w+(?= = "[^"]+";$)/gm);
  expect(keys).toEqual(Object.keys(config.mac?.extendInfo).filter((key) => key.endsWith('UsageDescription')));
});

test('the Mac app and its helpers are entitled to the camera, and otherwise to just what the builder gives', () => {
  const keysIn = (file: string) => readFileSync(join(PACKAGE_ROOT, file), 'utf8').match(/(?<=<key>).*(?=<\/key>)/g)!;
  const usual = keysIn('node_modules/app-builder-lib/templates/entitlements.mac.plist');
  for (const file of [config.mac?.entitlements, config.mac?.entitlementsInherit]) {
    expect(keysIn(file!)).toEqual([...usual, 'com.apple.security.device.camera']);
  }
});

test('the photo reader is unpacked, and comes with the notices of its libraries', () => {
  const folder = dirname(PHOTO_WORKER_FILE);
  expect(config.asarUnpack).toContain(`${relative(PACKAGE_ROOT, folder).replaceAll('\\', '/')}/**`);
  const notices = readFileSync(join(folder, 'licences.md'), 'utf8');
  expect(notices).toMatch(/OpenCV.*ONNX Runtime.*libvips.*Apache License.*GNU LESSER GENERAL PUBLIC LICENSE/s);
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

test('the packed app has each language but the made-up one', () => {
  const patterns = (config.files as { filter: string[] }[]).flatMap(({ filter }) => filter);
  const isPacked = new FileMatcher(PACKAGE_ROOT, '', (pattern) => pattern, patterns).createFilter();
  const packed = (language: string) =>
    [`index.${language}.html`, `assets/${language}`, `assets/tv/${language}`]
      .map((path) => join(PACKAGE_ROOT, 'out/renderer', path))
      .map((path) => isPacked(path, statSync(path)));
  expect(packed('fr')).toEqual([true, true, true]);
  expect(packed(MADE_UP)).toEqual([false, false, false]);
});
