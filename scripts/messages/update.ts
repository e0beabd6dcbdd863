// Brings the catalogues into step with the source, and lists what is left to translate.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { cataloguePath, faultOf, formatCatalogue, TRANSLATED } from './catalogues.ts';
import { areas, extract, withTranslations } from './extract.ts';

for (const area of areas()) {
  const messages = extract(area);
  for (const language of TRANSLATED) {
    const path = cataloguePath(language, area);
    const entries = withTranslations(messages, language, area);
    mkdirSync(dirname(path), { recursive: true });
    if (entries.length > 0) writeFileSync(path, formatCatalogue(language, entries));
    else rmSync(path, { force: true });
    for (const entry of entries) {
      const fault = faultOf(entry);
      if (fault) console.log(`${path}: “${entry.msgid}” ${fault}`);
    }
  }
}
