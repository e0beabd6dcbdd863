import { refuse, succeed } from '../../../shared/base/result.ts';
import type { HouseCommand } from '../../../shared/protocol/commands.ts';
import type { HouseState } from '../state/house-state.ts';
import { newHouseCode } from '../state/settings.ts';
import type { Device } from '../store/records.ts';
import { dropClaim } from '../tables/claims.ts';
import type { CommandContext, Outcome } from '../tables/context.ts';
import { readName } from '../tables/seating.ts';
import { openTable, type CommandResult } from './new-tables.ts';
import { runPeopleCommand } from './people-commands.ts';
import { runWordsCommand } from './word-commands.ts';

export function runHouseCommand(
  ledger: HouseState,
  device: Device,
  command: HouseCommand,
  scene: CommandContext,
): Outcome<CommandResult> {
  if (command.type === 'open-table') return openTable(ledger, device, command.kind, command.options, scene);
  if (command.type !== 'rename' && !device.owner) return refuse({ code: 'owner-only' });

  switch (command.type) {
    case 'rename':
    case 'rename-house': {
      const name = readName(command.name);
      if (!name.ok) return name;
      if (command.type === 'rename') ledger.putDevice({ ...device, name: name.value });
      else ledger.changeSettings({ name: name.value });
      break;
    }
    case 'invite':
      ledger.changeSettings({ open: true, address: command.address ?? ledger.settings.address });
      break;
    case 'close-house':
      ledger.changeSettings({ open: false });
      break;
    case 'look-around':
      ledger.changeSettings({ looksAround: true });
      break;
    case 'new-code':
      ledger.changeSettings({ code: newHouseCode(scene.random) });
      break;
    case 'remove-guest':
      if (ledger.device(command.device)?.owner !== false) return refuse({ code: 'no-such-guest' });
      ledger.removeDevice(command.device);
      // The guest knows the code, and would walk straight back in. Their seats wait to be claimed.
      ledger.changeSettings({ code: newHouseCode(scene.random) });
      for (const table of ledger.tables()) {
        if (table.claims.length > 0) ledger.putTable(dropClaim(table, command.device));
      }
      break;
    case 'set-usual-list':
    case 'delete-list':
    case 'rule-on-word':
      return runWordsCommand(ledger, command, scene);
    default:
      return runPeopleCommand(ledger, command);
  }
  return succeed({});
}
