import { Command } from 'commander';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressesOf, networksOf } from '../../host/net/addresses.ts';
import { UserError } from '../../host/system/errors.ts';
import { jsonOption, secondsUpTo, type JsonOption } from '../terminal/options.ts';
import { printMessage, printResult } from '../terminal/stdio.ts';

const MAX_SECONDS = 3600;

export function discoverCommand(): Command {
  return new Command('discover')
    .description('list the houses on this network')
    .option('--seconds <number>', 'how long to listen', secondsUpTo(MAX_SECONDS), 3)
    .addOption(jsonOption())
    .action(discover);
}

async function discover(options: JsonOption & { readonly seconds: number }): Promise<void> {
  const networks = networksOf(addressesOf());
  if (networks.length === 0) return printMessage('This machine is on no network.');

  const { Discovery } = await import('../../host/discovery/discovery.ts');
  const discovery = new Discovery(() => undefined);
  discovery.update(networks, null);
  await sleep(options.seconds * 1000);
  const { nearby, error } = discovery;
  await discovery.close();

  if (error) throw new UserError(`Cannot look for houses: ${error.message}`);
  if (nearby.length === 0) printMessage('No house answered. One shows here once its owner has invited guests.');
  for (const house of nearby) printResult(options.json, house, `${house.url}  ${house.name}`);
}
