import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GlobalFonts } from '@napi-rs/canvas';

/** A package of its own, so that only those who train have to install the fonts. */
export const FONTS_FOLDER = fileURLToPath(new URL('fonts', import.meta.url));

/** Registers each upright weight from regular to bold as a family of its own, and returns their names. */
export function loadFonts(): string[] {
  const packages = join(FONTS_FOLDER, 'node_modules', '@fontsource');
  return readdirSync(packages)
    .toSorted()
    .flatMap((name) => {
      const folder = join(packages, name, 'files');
      const files = readdirSync(folder).filter((file) => /-latin-[4-7]00-normal\.woff2$/.test(file));
      return files.toSorted().map((file) => {
        const family = file.replace('.woff2', '');
        if (GlobalFonts.registerFromPath(join(folder, file), family) === null) throw new Error(`Cannot load ${file}`);
        return family;
      });
    });
}
