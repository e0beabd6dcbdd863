import { itemAt } from '../../shared/base/lists.ts';
import type { HostClient } from '../link/host-client.svelte.ts';
import { language } from '../locale/language.ts';
import { tc } from '../locale/messages.ts';
import { stored } from '../ui/browser.ts';

/** What this device last gave the house. It may be replaced, unlike what the owner has chosen. */
const given = stored<{ language: string; list: string; name: string }>('device', 'house-defaults');

const LISTS: Partial<Record<string, string>> = { fr: 'french', es: 'spanish' };
const NAMES = tc(
  'names for a house',
  'Acorn Cottage, Apple Lodge, Clover Hall, Hazel Nook, Honey Cabin, Lantern Corner, Maple Hollow, Willow Den',
).split(', ');

/** Until its first game, a house's word list and name follow its owner's language. */
export function suitHouseToOwner(host: HostClient): void {
  const { house, lobby } = host.view ?? {};
  const unchosen = lobby?.owner?.unchosen;
  if (!house || !unchosen) return;
  const before = given.read();
  const wasGiven = { list: lobby.usualList === before?.list, name: house.name === before?.name };
  // The host's own defaults are English.
  if (language === (wasGiven.list || wasGiven.name ? before?.language : 'en')) return;

  const list = unchosen.list || wasGiven.list ? (LISTS[language] ?? 'english') : '';
  const name = unchosen.name || wasGiven.name ? itemAt(NAMES, Math.floor(Math.random() * NAMES.length)) : '';
  given.write({ language, list, name });
  if (list) void host.send({ type: 'set-usual-list', list });
  if (name) void host.send({ type: 'rename-house', name });
}
