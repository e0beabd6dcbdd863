import { t as inEnglish, type Translate } from '../base/messages.ts';

/** Why the host cannot listen. `cause` is the system's own message. */
export interface ListenFailure {
  readonly code: 'port-in-use' | 'port-reserved' | 'no-such-address' | 'other';
  readonly address: string;
  readonly port: number;
  readonly cause: string;
}

export function describeListenFailure(failure: ListenFailure, t: Translate = inEnglish): string {
  switch (failure.code) {
    case 'port-in-use':
      return t('Port {port} is in use. Choose another with --port.', failure);
    case 'port-reserved':
      return t(
        'Port {port} is reserved by the system, or closed to this account. Choose another with --port.',
        failure,
      );
    case 'no-such-address':
      return t('{address} is not an address of this machine.', failure);
    case 'other':
      return t('Cannot listen on {address}, port {port}: {cause}', failure);
  }
}
