import { t as inEnglish, type Translate } from '../base/messages.ts';

export type CauseCode =
  'disk-full' | 'disk-failed' | 'read-only' | 'no-permission' | 'not-a-folder' | 'damaged' | 'restoring';

/** Why the host could not read or write. `cause` is the system's own English, and the common causes have a code too. */
export interface Cause {
  readonly cause: string;
  readonly causeCode?: string | undefined;
}

/** A clause, for after a colon. A house that is being visited may be newer, and send a code that is not known here. */
export function describeCause({ cause, causeCode }: Cause, t: Translate = inEnglish): string {
  const known: Record<CauseCode, string> = {
    'disk-full': t('the disk is full'),
    'disk-failed': t('the disk reports an error'),
    'read-only': t('the disk is read-only'),
    'no-permission': t('permission is denied'),
    'not-a-folder': t('it is not a folder'),
    damaged: t('its file of games is damaged'),
    restoring: t('a backup is being restored'),
  };
  return Object.entries(known).find(([code]) => code === causeCode)?.[1] ?? cause;
}
