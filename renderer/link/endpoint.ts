import type { HostMessage } from '../../shared/protocol/host-messages.ts';
import type { Question } from '../../shared/protocol/questions.ts';
import type { RelayAnswer, RelayRequest } from '../../shared/protocol/relay.ts';
import { stored, type Stored } from '../ui/browser.ts';

/** How a house is reached. The socket always goes to the host that served this page. */
export interface Endpoint {
  /** Sets this house's token, outbox and drafts apart from another's. */
  readonly storageKey: string;
  readonly socketPath: string;
  /** Sent before `hello`. */
  readonly preamble: RelayRequest | null;
  /** Until the page has sent `hello`, every message comes from our own host. */
  read(text: string, sentHello: boolean): HostMessage | RelayAnswer | undefined;
  /** Nothing if the value is no answer to that question. */
  readAnswer(question: Question, value: unknown): unknown;
}

/** The house that served the page could have served any page, so checking its messages would gain nothing. */
export const OWN_HOUSE: Endpoint = {
  storageKey: 'house',
  socketPath: '/ws',
  preamble: null,
  read: (text) => JSON.parse(text) as HostMessage,
  readAnswer: (_, value) => value,
};

export function tokenOf({ storageKey }: Endpoint): Stored<string> {
  return stored('device', `${storageKey}.token`);
}
