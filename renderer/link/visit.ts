// Loaded only for a visit, so that a phone never fetches the code that checks a stranger's messages.
import './no-eval.ts';
import { parseAnswer, parseHostMessage } from '../../shared/protocol/foreign.ts';
import type { RelayAnswer } from '../../shared/protocol/relay.ts';
import { visitPath } from './route.svelte.ts';
import { OWN_HOUSE, tokenOf, type Endpoint } from './ways.ts';

/** Another house, through our own host's relay. Its page is never loaded, and nothing that it says is trusted. */
export function relayEndpoint(address: string): Endpoint {
  return {
    storageKey: `visit ${address}`,
    socketPath: '/relay',
    basePath: visitPath(address),
    preamble: { type: 'relay', token: tokenOf(OWN_HOUSE).read() ?? '', address },
    readAnswer: parseAnswer,
    read: (text, greeted) => {
      try {
        return greeted ? parseHostMessage(JSON.parse(text)) : (JSON.parse(text) as RelayAnswer);
      } catch {
        return undefined;
      }
    },
  };
}
