// Loaded only for a visit, so that a phone never fetches the code that checks another house's messages.
import './zod-config.ts';
import { parseAnswer, parseHostMessage } from '../../shared/protocol/host-messages.ts';
import type { RelayAnswer } from '../../shared/protocol/relay.ts';
import { OWN_HOUSE, tokenOf, type Endpoint } from './endpoint.ts';

/** Another house, through our own host's relay. Its page is never loaded, and nothing that it says is trusted. */
export function relayEndpoint(address: string): Endpoint {
  return {
    storageKey: `visit ${address}`,
    socketPath: '/relay',
    preamble: { type: 'relay', token: tokenOf(OWN_HOUSE).read() ?? '', address },
    readAnswer: parseAnswer,
    read: (text, sentHello) => {
      try {
        return sentHello ? parseHostMessage(JSON.parse(text)) : (JSON.parse(text) as RelayAnswer);
      } catch {
        return undefined;
      }
    },
  };
}
