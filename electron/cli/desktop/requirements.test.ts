import { expect, test } from 'vitest';
import { whyUnsupported } from './requirements.ts';

test.each([
  { system: ['darwin', 'x64', '21.6.0'], needs: 'macOS 13' },
  { system: ['darwin', 'arm64', '22.1.0'], needs: undefined },
  { system: ['win32', 'ia32', '10.0.19045'], needs: '64-bit' },
  { system: ['win32', 'x64', '10.0.19045'], needs: undefined },
  { system: ['linux', 'arm', '6.6.31'], needs: '64-bit' },
])('for a window, $system lacks $needs', ({ system, needs }) => {
  expect(whyUnsupported(...system)).toEqual(needs && expect.stringContaining(needs));
});
