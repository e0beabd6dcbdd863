import { randomInt } from 'node:crypto';
import { itemAt } from '../../../shared/base/lists.ts';
import { draw, type Random } from '../../../shared/base/random.ts';
import { HOUSE_CODE_LENGTH, HOUSE_CODE_LETTERS } from '../../../shared/protocol/limits.ts';
import type { Settings } from '../store/records.ts';
import type { Store } from '../store/store.ts';

/** After this long without a move by guests, the house starts closed: the laptop may be on a train by now. */
const STAYS_OPEN_MS = 12 * 60 * 60 * 1000;

// Consonants alone can still spell something that nobody wants on the family's TV.
const RUDE =
  /F[CGKQ]|NG|NZ|SX|JZ|[CK]NT|SHT|[CD]CK|DK|TWT|B?TCH|SLT|WNK|WTF|STF|PRN|PNS|TRD|SPC|SPZ|HNK|WHR|BST|CRP|DMN/;

// Enough pairs that two houses on one network seldom share a name.
const NAME_STARTS = 'Acorn Apple Bramble Clover Cocoa Ginger Hazel Honey Lantern Maple Pebble Willow'.split(' ');
const NAME_ENDS = 'Cabin Corner Cottage Den Hall Hollow Lodge Nook'.split(' ');

interface StartupOptions {
  readonly name?: string | undefined;
  readonly open: boolean;
  /** Either of these takes the place of the list that the owner made the usual one. */
  readonly words?: string | undefined;
  readonly language?: string | undefined;
}

/** The settings that the house starts with. A restart in the middle of an evening lets the guests back in. */
export function startupSettings(store: Store, options: StartupOptions): Settings {
  const saved = store.settings();
  const guestsPlayedRecently = saved?.open === true && Date.now() - store.guestsLastPlayed() < STAYS_OPEN_MS;
  return {
    name: options.name ?? saved?.name ?? newHouseName((below) => randomInt(below)),
    code: saved?.code ?? newHouseCode((below) => randomInt(below)),
    open: options.open || guestsPlayedRecently,
    address: saved?.address ?? null,
    port: saved?.port ?? null,
    looksAround: saved?.looksAround ?? false,
    lists: saved?.lists ?? [],
    usualList: (options.words ?? options.language) === undefined ? (saved?.usualList ?? null) : null,
    houseWords: saved?.houseWords ?? {},
  };
}

/** Such as Maple Cottage, until the owner thinks of a better one. */
function newHouseName(random: Random): string {
  return [NAME_STARTS, NAME_ENDS].map((words) => itemAt(words, random(words.length))).join(' ');
}

export function isMadeUpName(name: string): boolean {
  return NAME_STARTS.some((start) => NAME_ENDS.some((end) => name === `${start} ${end}`));
}

/** Five different consonants. */
export function newHouseCode(random: Random): string {
  const code = draw(HOUSE_CODE_LETTERS.split(''), HOUSE_CODE_LENGTH, random).join('');
  return RUDE.test(code) ? newHouseCode(random) : code;
}
