import { WORDS_FOLDER } from '../electron/host/built-files.ts';
import { compileWordLists } from './words/compile.ts';

compileWordLists(WORDS_FOLDER, console.log);
