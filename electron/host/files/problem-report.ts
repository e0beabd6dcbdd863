import { homedir } from 'node:os';
import type { DiscoveryStatus } from '../../../shared/protocol/views.ts';
import type { House } from '../house/house.ts';
import { invitationOf, urlOf, type NetworkStatus } from '../sessions/invitation.ts';
import { messageOf } from '../system/errors.ts';
import { formatLocalTime } from '../system/local-time.ts';
import type { Log } from '../system/log.ts';
import { PROGRAM, VERSIONS } from '../system/program.ts';
import { sendDownload, type FileRoute } from './router.ts';

const ANSWER_TIMEOUT_MS = 3_000;

const DISCOVERY: Record<DiscoveryStatus, string> = {
  yes: 'on',
  'not-asked': 'off until the house is opened',
  cannot: 'switched off, or not possible here',
};

interface Sources {
  readonly house: Pick<House, 'settings'>;
  readonly log: Log;
  readonly network: () => NetworkStatus;
  /** A line for each check. */
  readonly selfTest: (() => Promise<string[]>) | undefined;
}

/** `GET /report`: one text for the owner to read, and to pass on if they choose. It holds no code, token or name. */
export function problemReportRoute(sources: Sources): FileRoute {
  let making: Promise<string> | undefined;
  return {
    method: 'GET',
    path: /^\/report$/,
    ownerOnly: true,
    async serve({ response }) {
      const report = await (making ??= makeReport(sources).finally(() => (making = undefined)));
      await sendDownload(response, 'tilehouse-report.txt', 'text/plain; charset=utf-8', [report]);
    },
  };
}

async function makeReport({ house, log, network, selfTest }: Sources): Promise<string> {
  const sections = {
    Versions: VERSIONS,
    'Self-test': (await selfTest?.().catch((error: unknown) => [`FAILED  to start: ${messageOf(error)}`])) ?? [
      'Not run.',
    ],
    'Network check': await checkNetwork(house, network()),
    'End of the log': log.lastLines,
  };
  const body = Object.entries(sections).map(([title, lines]) => [`== ${title} ==`, ...lines].join('\n'));
  const report = `${[`Tilehouse problem report, ${formatLocalTime(new Date())}`, ...body].join('\n\n')}\n`;
  // A home folder is named after its owner.
  return homedir().length > 1 ? report.replaceAll(homedir(), '~') : report;
}

async function checkNetwork({ settings }: Sources['house'], network: NetworkStatus): Promise<string[]> {
  const { port, addresses, cannotListen, looking, nearby } = network;
  const invitation = invitationOf(settings, network);
  const answers = addresses.map(async ({ ip, label }) => {
    const url = urlOf(ip, port);
    const answer = invitation ? await tryAddress(url) : 'not tried';
    return `${ip}, ${label}${url === invitation?.url ? ', in the QR code' : ''}: ${answer}`;
  });
  return [
    settings.open ? `The house is open to guests, on port ${port}.` : 'The house is closed to guests. Invite opens it.',
    ...(cannotListen === null ? [] : [`It cannot listen on the network. ${cannotListen}`]),
    ...(addresses.length === 0 ? ['This computer is not on a network.'] : await Promise.all(answers)),
    `Finding other houses: ${DISCOVERY[looking]}${looking === 'yes' ? `, ${nearby.length} found` : ''}.`,
    `A firewall lists this program as "${PROGRAM}". A phone appears in the log once its page has connected.`,
  ];
}

async function tryAddress(url: string): Promise<string> {
  try {
    const { ok, status } = await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    return ok ? 'answers from this computer' : `refuses, with status ${status}`;
  } catch (error) {
    return `does not answer (${messageOf(error instanceof Error ? (error.cause ?? error) : error)})`;
  }
}
