import { expect, test } from 'vitest';
import { parseDefaultRoutes } from './default-routes.ts';

const LINUX = `Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
wlp3s0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0`.replaceAll(' ', '\t');

const MACOS = `Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            192.168.1.1        UGScIg                en0
default            link#24            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0`;

const WINDOWS_IN_GERMAN = `Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      192.168.1.1      192.168.1.5     25
          0.0.0.0          0.0.0.0   Auf Verbindung          10.5.0.2      5
     192.168.56.0    255.255.255.0   Auf Verbindung      192.168.56.1    281
Ständige Routen:
          0.0.0.0          0.0.0.0      192.168.1.1     256 `.replaceAll('\n', '\r\n');

test.each([
  { platform: 'linux', table: LINUX, routed: ['wlp3s0'] },
  { platform: 'darwin', table: MACOS, routed: ['en0'] },
  { platform: 'win32', table: WINDOWS_IN_GERMAN, routed: ['192.168.1.5'] },
  { platform: 'freebsd', table: '', routed: [] },
])('on $platform the way to the router is $routed', ({ platform, table, routed }) => {
  expect(parseDefaultRoutes(platform, table)).toEqual(routed);
});
