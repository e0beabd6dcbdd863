import envPaths from 'env-paths';
import { randomInt } from 'node:crypto';
import { DEFAULT_PORT } from '../../shared/protocol/limits.ts';
import type { Language } from '../../shared/words/alphabet.ts';
import { PAGE_FOLDER } from './built-files.ts';
import { House } from './house/house.ts';
import { invitationOf, joinUrlOf, urlOf, type Reach } from './house/invitation.ts';
import { newSecret } from './house/secrets.ts';
import { Frontage } from './net/frontage.ts';
import { servePage } from './net/page.ts';
import { SocketLine } from './net/socket-line.ts';
import { WebServer } from './net/web-server.ts';
import { openingSettings } from './opening.ts';
import { Store } from './store/store.ts';
import { loadWordList } from './word-lists.ts';
import { WordShelf } from './word-shelf.ts';

const TICK_MS = 100;

/** The command line's flags, and what the caller wants of the house. */
export interface HostOptions {
  readonly host?: string;
  readonly port?: number;
  readonly mdns: boolean;
  readonly data?: string;
  readonly name?: string;
  readonly allowHost?: readonly string[];
  readonly words?: string;
  readonly language: Language;
  readonly seed?: number;
  /** Open to guests from the start, without an invitation. */
  readonly open: boolean;
  readonly tell: (message: string) => void;
}

export interface Host {
  readonly house: House;
  readonly url: string;
  readonly joinUrl: string;
  /** Whoever opens this becomes an owner. It is new at each start. */
  readonly ownerUrl: string;
  /** Nothing is saved here: all of it already is. */
  close(): Promise<void>;
}

export async function startHost(options: HostOptions): Promise<Host> {
  const folder = options.data ?? envPaths('tilehouse', { suffix: '' }).data;
  const page = servePage(PAGE_FOLDER);
  const words = loadWordList(options, options.tell);
  const store = new Store(folder);
  try {
    const shelf = new WordShelf(folder, words);
    const settings = openingSettings(store, options);
    const ownerSecret = newSecret();

    const server = new WebServer({
      page,
      sockets: { '/ws': (socket, address) => new SocketLine(socket, address, house) },
      names: () => options.allowHost ?? [],
    });
    const frontage = new Frontage(server, options.host);
    await frontage.start(settings.open, options.port ?? settings.port ?? DEFAULT_PORT, options.port !== undefined);
    const reach = (): Reach => ({ ...frontage.reach, nearby: [], looking: 'cannot' });

    let closed = false;
    const house: House = new House({
      store,
      settings,
      ownerSecret,
      words: shelf.current,
      wordList: (name) => shelf.list(name),
      seed: options.seed ?? null,
      random: (below) => randomInt(below),
      clocks: { wall: () => Date.now(), monotonic: () => performance.now() },
      soon: (work) => setImmediate(() => closed || work()),
      reach,
      onSettings: ({ open }) => void frontage.setOpen(open).then(() => house.refresh()),
      onFault: (error) =>
        options.tell(`A fault in Tilehouse was caught, and the game was left as it was: ${String(error)}`),
    });
    house.remember({ port: options.port === undefined ? frontage.reach.port : settings.port });
    const ticker = setInterval(() => house.tick(), TICK_MS);

    const url = urlOf(frontage.ownAddress, frontage.reach.port);
    return {
      house,
      url,
      joinUrl: invitationOf(settings, reach())?.joinUrl ?? joinUrlOf(url, settings.code),
      ownerUrl: `${url}#owner=${ownerSecret}`,
      close: async () => {
        closed = true;
        clearInterval(ticker);
        await server.close();
        store.close();
      },
    };
  } catch (error) {
    store.close();
    throw error;
  }
}
