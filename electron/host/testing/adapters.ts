import type { Adapters } from '../net/addresses.ts';

/** What `os.networkInterfaces` gives on a machine with these adapters, each with one IPv4 address. */
export function adaptersOf(cidrs: Record<string, string>): Adapters {
  return Object.fromEntries(
    Object.entries(cidrs).map(([name, cidr]) => {
      const address = cidr.split('/')[0]!;
      return [name, [{ address, cidr, family: 'IPv4', internal: address === '127.0.0.1', netmask: '', mac: '' }]];
    }),
  );
}
