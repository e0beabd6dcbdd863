// Why an upload or a download was refused. The host sends the code and the English, and the page words the code itself.
import { t as inEnglish, type Translate } from '../base/messages.ts';
import { describeGcgError, type GcgError } from '../formats/gcg/errors.ts';
import { describeCause, type Cause } from './causes.ts';

export type OtherFormat = 'workbook' | 'document' | 'archive' | 'graph' | 'hunspell' | 'binary';

export type BackupDamage =
  | { readonly how: 'cut-short' | 'bytes-changed' | 'parts-missing' | 'past-the-end' | 'heading' | 'games-order' }
  | { readonly how: 'rows'; readonly of: string }
  | { readonly how: 'line'; readonly number: number }
  | { readonly how: 'too-large' | 'long-line'; readonly megabytes: number };

export type FileRefusal =
  | { readonly code: 'not-in-the-house' | 'owner-only' | 'upload-busy' | 'host-fault' }
  | { readonly code: 'no-such-file' | 'not-a-file' | 'empty-file' }
  | { readonly code: 'file-too-large'; readonly megabytes: number; readonly what: string }
  | { readonly code: 'no-scrabble-game' | 'binary-record' | 'record-timed-out' }
  | { readonly code: 'bad-record'; readonly error: GcgError }
  | { readonly code: 'too-many-tables' | 'too-many-lists'; readonly limit: number }
  | { readonly code: 'import-busy' | 'import-out-of-memory' }
  | { readonly code: 'not-a-word-file'; readonly file: string; readonly format: OtherFormat }
  | { readonly code: 'empty-word-file' | 'bad-json'; readonly file: string }
  | { readonly code: 'backup-busy' | 'backup-gone' | 'not-a-backup' | 'zip-file' | 'database-file' | 'unpacked-backup' }
  | { readonly code: 'newer-backup'; readonly formats?: { readonly found: number; readonly known: number } }
  | ({ readonly code: 'damaged-backup' } & BackupDamage)
  | ({ readonly code: 'record-not-saved' | 'import-failed' | 'unreadable-file' } & Cause)
  | ({ readonly code: 'unpacking-failed' | 'no-safety-copy' | 'restore-failed' } & Cause);

/** The body of an error. It has no code where only a program could have caused it. `line` is 0 if none is to blame. */
export type FileError = { readonly line: number; readonly message: string } & (FileRefusal | { code?: undefined });

export function describeFileRefusal(refusal: FileRefusal, t: Translate = inEnglish): string {
  const cause = 'cause' in refusal ? describeCause(refusal, t) : '';
  switch (refusal.code) {
    case 'not-in-the-house':
      return t('This device has not joined the house.');
    case 'owner-only':
      return t('Only the owner of the house can do that.');
    case 'upload-busy':
      return t('Another file is being opened. Wait for it.');
    case 'host-fault':
      return t('Something went wrong in the house.');
    case 'no-such-file':
      return t('There is no such file.');
    case 'not-a-file':
      return t('This is not a file.');
    case 'empty-file':
      return t('The file is empty.');
    case 'unreadable-file':
      return t('The file cannot be read: {cause}', { cause });
    case 'file-too-large':
      if (refusal.what === 'backup')
        return t('The file is too large: the limit for a backup is {megabytes} MB.', refusal);
      return refusal.what === 'word file'
        ? t('The file is too large: the limit for a word file is {megabytes} MB.', refusal)
        : t('The file is too large: the limit for a game record is {megabytes} MB.', refusal);

    case 'no-scrabble-game':
      return t('There is no game of Scrabble at that table.');
    case 'binary-record':
      return t('This is not a GCG record: it holds binary data.');
    case 'record-timed-out':
      return t('The record could not be read in time. Try again.');
    case 'bad-record':
      return describeGcgError(refusal.error, t);
    case 'too-many-tables':
      return t('People are at {limit} tables, the house’s limit. Try again when one is free.', refusal);
    case 'record-not-saved':
      return t('The game cannot be saved: {cause}', { cause });

    case 'import-busy':
      return t('Another word file is being read. Wait for it.');
    case 'too-many-lists':
      return t('The house has {limit} imported lists, its limit. Delete one first.', refusal);
    case 'import-out-of-memory':
      return t('The list was not imported: it needs too much memory.');
    case 'import-failed':
      return t('The list was not imported: {cause}', { cause });
    case 'not-a-word-file':
      return describeOtherFormat(refusal, t);
    case 'empty-word-file':
      return t('{file} holds no words: it is empty, or has only blank lines and comments.', refusal);
    case 'bad-json':
      return t('{file} starts as JSON does, but is not a whole JSON array of words such as ["cat", "dog"].', refusal);

    case 'backup-busy':
      return t('Another backup is being read. Wait for it.');
    case 'backup-gone':
      return t('That backup is no longer waiting. Choose the file again.');
    case 'not-a-backup':
      return t('This is not a Tilehouse backup.');
    case 'zip-file':
      return t('This is not a Tilehouse backup. It is a zip file: if the backup is inside, take it out first.');
    case 'database-file':
      return t(
        'This is not a Tilehouse backup. It is a database: if it is a house’s own, start Tilehouse on its folder with --data.',
      );
    case 'unpacked-backup':
      return t(
        'This is not a Tilehouse backup. It has been unpacked, and so cannot be checked for damage: choose the file as it was saved.',
      );
    case 'newer-backup':
      return refusal.formats
        ? t(
            'This backup was made by a newer Tilehouse (format {found}; this one reads up to {known}). Update Tilehouse to restore it.',
            refusal.formats,
          )
        : t('This backup was made by a newer Tilehouse. Update Tilehouse to restore it.');
    case 'damaged-backup':
      return describeDamage(refusal, t);
    case 'unpacking-failed':
      return t('The backup cannot be unpacked: {cause}', { cause });
    case 'no-safety-copy':
    case 'restore-failed':
      if (refusal.causeCode === 'damaged') {
        return t(
          'Nothing was restored: this house’s own file is damaged. Close Tilehouse, move the house’s folder elsewhere, and restore into the new house.',
        );
      }
      return refusal.code === 'no-safety-copy'
        ? t('Nothing was restored, because this house could not be backed up first: {cause}', { cause })
        : t('Nothing was restored: {cause}', { cause });
  }
}

function describeOtherFormat({ file, format }: { file: string; format: OtherFormat }, t: Translate): string {
  return {
    workbook: t('{file} holds binary data: it is a workbook. Save the sheet of words as CSV, and use that.', { file }),
    document: t('{file} is a formatted document. Save it as plain text, and use that.', { file }),
    archive: t('{file} holds binary data: it is an archive. Unpack it, and use the word file inside.', { file }),
    graph: t('{file} holds binary data: it is a compiled word graph. Use the list of words that it was made from.', {
      file,
    }),
    hunspell: t(
      '{file} is from a Hunspell spelling dictionary, which holds stems and rules and not whole words. Expand it first, as with "unmunch FILE.dic FILE.aff", and use the result.',
      { file },
    ),
    binary: t('{file} holds binary data. Save the word file as plain text.', { file }),
  }[format];
}

function describeDamage(damage: BackupDamage, t: Translate): string {
  switch (damage.how) {
    case 'cut-short':
      return t('This backup is damaged: it is cut short.');
    case 'bytes-changed':
      return t('This backup is damaged: some of its bytes have changed.');
    case 'parts-missing':
      return t('This backup is damaged: parts of it are missing or out of order.');
    case 'past-the-end':
      return t('This backup is damaged: it goes on after its end.');
    case 'heading':
      return t('This backup is damaged: its heading cannot be read.');
    case 'games-order':
      return t('This backup is damaged: its games are out of order.');
    case 'rows':
      return t('This backup is damaged: its {of} cannot be read.', damage);
    case 'line':
      return t('This backup is damaged: its line {number} cannot be read.', damage);
    case 'too-large':
      return t('This backup is damaged: it unpacks to over {megabytes} MB.', damage);
    case 'long-line':
      return t('This backup is damaged: it has a line of over {megabytes} MB.', damage);
  }
}
