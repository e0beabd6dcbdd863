import { WORDS_FOLDER } from '../../electron/host/system/paths.ts';
import { compileWordLists } from './compile.ts';

compileWordLists(WORDS_FOLDER, console.log);
