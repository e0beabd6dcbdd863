import { meaningsIn } from '../../../electron/host/questions/meanings.ts';
import { builtInList, usageOf } from '../../../electron/host/words/lists.ts';
import { forEachWord, hasWord } from '../../../shared/words/word-graph.ts';

export interface Coverage {
  /** A SCOWL level, or `null` for the whole list. */
  readonly level: number | null;
  readonly words: number;
  /** Of those words, how many have a meaning in the built file. */
  readonly defined: number;
}

/** Of the built-in English list, or of its words up to a level. */
export function coverageOf(level: number | null): Coverage {
  const { graph } = builtInList('english');
  const walked = usageOf('english').everyday.find((ranked) => ranked.level === level)?.graph ?? graph;
  const meanings = meaningsIn();
  const found: boolean[] = [];
  forEachWord(walked, (letters) => {
    const faces = letters.map((letter) => graph.alphabet[letter] ?? '');
    if (hasWord(graph, faces)) found.push(Boolean(meanings(faces.join(''))?.[0]?.senses[0]));
  });
  return { level, words: found.length, defined: found.filter(Boolean).length };
}
