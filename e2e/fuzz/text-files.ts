import fc from 'fast-check';
import assert from 'node:assert/strict';
import { decodeText } from '../../electron/host/system/text.ts';
import { AS_FLAG, describeWordFile, refusalOfWordFile } from '../../electron/host/words/word-file/messages.ts';
import { parseWordFile } from '../../electron/host/words/word-file/reader.ts';
import { describeFileRefusal } from '../../shared/protocol/file-refusals.ts';
import { range } from '../../shared/base/lists.ts';
import { cellsOf, generatorConfig, rackOf } from '../../shared/bots/scrabble/movegen/cells.ts';
import { findPlays } from '../../shared/bots/scrabble/movegen/generator.ts';
import { parseCgp } from '../../shared/formats/cgp.ts';
import { describeGcgError, type GcgErrorAt } from '../../shared/formats/gcg/errors.ts';
import { exportGcg } from '../../shared/formats/gcg/export.ts';
import { importGcg } from '../../shared/formats/gcg/import.ts';
import { replayGcg } from '../../shared/formats/gcg/replay.ts';
import { ENGLISH, SHORT_GAME } from '../../shared/formats/gcg/testing/samples.ts';
import { makeGraphFile, openGraphFile } from '../../shared/formats/graph-file.ts';
import type { WordFileChoices } from '../../shared/protocol/word-files.ts';
import { isOnBoard, STANDARD_LAYOUT } from '../../shared/scrabble/board.ts';
import { view } from '../../shared/scrabble/scorekeeper/game.ts';
import { applyAll, initial } from '../../shared/scrabble/scorekeeper/state.ts';
import { randomTable } from '../../shared/scrabble/scorekeeper/testing/random-entries.ts';
import { scorekeeperSchemas } from '../../shared/scrabble/scorekeeper/schemas.ts';
import { LANGUAGES, spell } from '../../shared/words/alphabet.ts';
import { alphabetOf, TILE_SETS } from '../../shared/words/tile-sets.ts';
import { wordListOf } from '../../shared/words/word-list.ts';
import { anyCuts, assertPlain, cutBytes, target } from './fuzzer.ts';

const anyLanguage = fc.constantFrom(...LANGUAGES);

function damaged(samples: readonly string[], tokens: readonly string[]): fc.Arbitrary<string | undefined> {
  const encoding = fc.constantFrom<BufferEncoding>('utf8', 'utf8', 'utf8', 'utf8', 'latin1', 'utf16le');
  return fc
    .tuple(fc.constantFrom(...samples), encoding, anyCuts(tokens))
    .map(([text, saved, cuts]) => decodeText(cutBytes(Buffer.from(text, saved), cuts)));
}

const RECORDS = range(12).map((seed) => {
  const game = randomTable(seed).view;
  return exportGcg(game, ['Al', 'Zoë B', '李', 'Di'].slice(0, game.scores.length)).text;
});

const GCG_TOKENS = [
  ...['\n>al: ', '\n>Al: ', '\n#note ', '\n#player3 cy Cy\n', '\n#rack1 ', '\n#tile-distribution spanish\n'],
  ...[' -- ', ' - +0 0', '(challenge)', '(time)', '(', ')', '[CH]', '.', '?', 'a', 'Z', ' 15O ', ' A1 ', '+', '9', ':'],
  ...['\n>al: (QQQQQQQQQ) +180 9\n', '\n>bo: (time) -999999 0\n', '\n>al: -0 +0 22\n', '\n>bo: () +0 0\n'],
];

export const gameRecords = target({
  inputs: damaged([...RECORDS, ...RECORDS.map(() => SHORT_GAME)], GCG_TOKENS),
  outcomes: ['opened', 'refused', 'not text'],
  runs: { quick: 500, long: 100_000 },
  attempt(text) {
    if (text === undefined) return 'not text';
    const assertNamed = (fault: GcgErrorAt): void => {
      assert.ok(fault.line >= 1 && fault.line <= text.split(/\r|\n/).length, `There is no line ${fault.line}`);
      assertPlain(describeGcgError(fault));
    };
    const replay = replayGcg(text, 'english');
    if (!replay.ok) assertNamed(replay.refusal);
    const game = importGcg(text, ENGLISH);
    if (!game.ok) return (assertNamed(game.refusal), assert.ok(!replay.ok), 'refused');

    // What opens can be shown, and is not changed by going out and coming in again.
    const { setup, events, names } = game.value;
    const shown = view(applyAll(initial(setup), JSON.parse(JSON.stringify(events))));
    scorekeeperSchemas.view.parse(shown);
    if (replay.ok) assert.deepEqual(shown.scores, replay.value.scores);
    const again = replayGcg(exportGcg(shown, names).text, setup.words.language);
    assert.deepEqual(again.ok ? again.value.scores : again.refusal, shown.scores);
    return 'opened';
  },
});

const POSITIONS = [
  '15/15/15/15/15/15/15/6JOg6/15/15/15/15/15/15/15 AEINST?/ 0/22 0 lex TWL06;',
  'CAT12/A14/15/15/15/15/15/7[CH]A6/15/15/15/15/15/14O/12DoG [LL]AÑ/E 10/-3 2 ld spanish; bb 50;',
];

const CONFIGS = new Map(
  LANGUAGES.map((language) => {
    const { graph } = wordListOf(language, 'Few', ['at', 'cats', 'jogs', 'so', 'tea']);
    return [language, generatorConfig({ layout: STANDARD_LAYOUT, tileSet: TILE_SETS[language] }, graph)];
  }),
);

export const positions = target({
  inputs: fc.tuple(
    damaged(POSITIONS, ['/', '[', ']', '[ll]', '?', 'a', 'E', '1', ';', ' ld ', '9'.repeat(400)]),
    anyLanguage,
  ),
  outcomes: ['read', 'refused'],
  runs: { quick: 1000, long: 300_000 },
  attempt([text = '', language]) {
    const position = parseCgp(text, language);
    if (!position.ok) return (assertPlain(position.refusal), 'refused');
    const { board, racks } = position.value;
    assert.ok(board.every((tile) => isOnBoard(STANDARD_LAYOUT, tile)));
    const config = CONFIGS.get(language)!;
    findPlays(config, cellsOf(config.graph.alphabet, board), rackOf(config.graph.alphabet, racks[0]!));
    return 'read';
  },
});

const WORD_FILES = [
  'cat\ndog\nété\nchurro\nstraße\n',
  '# Mine\nAA a kind of lava [n -S]\nAB a muscle [n -S]\nCAT\n',
  'word,definition\n"cat","a small, ""furry"" beast"\ndog,barks\n',
  'Word;Points\r\n1. CAT;5\r\n2. DOG;5\r\n',
  '3\ncat/S\nParis\ndog/SM\n',
  '["cat", "dog", "ñu"]',
];

export const wordFiles = target({
  inputs: fc.tuple(
    damaged(WORD_FILES, [',', ';', '"', '[', ']', '{', '/', '#', 'A', 'null', 'ch', 'x'.repeat(70)]),
    anyLanguage,
    fc.constantFrom<WordFileChoices>({}, {}, { lines: 'words' }, { column: 2 }, { capitals: 'names', heading: 1 }),
  ),
  outcomes: ['read', 'refused'],
  runs: { quick: 1000, long: 200_000 },
  attempt([text = '', language, choices]) {
    const alphabet = alphabetOf(TILE_SETS[language]);
    const file = parseWordFile(text, language, choices);
    if (!file.ok) {
      const why = refusalOfWordFile('words.txt', file.refusal, AS_FLAG);
      assertPlain(typeof why === 'string' ? why : describeFileRefusal(why));
      return 'refused';
    }
    describeWordFile('words.txt', file.value, choices).forEach(assertPlain);
    const { has, graph } = wordListOf(language, 'Read', file.value.words);
    for (const word of file.value.words)
      assert.ok(has(spell(word, alphabet)!), `${word} was read, and is not in the list`);
    assert.equal(graph.wordCount, new Set(file.value.words).size);
    return 'read';
  },
});

const { graph: GRAPH } = wordListOf('english', 'Few', ['at', 'cats', 'jogs', 'so', 'tea']);
const GRAPH_FILE = Buffer.from(makeGraphFile(GRAPH));

export const compiledLists = target({
  inputs: anyCuts().map((cuts) => cutBytes(GRAPH_FILE, cuts)),
  outcomes: ['not-a-graph', 'wrong-length', 'wrong-fingerprint'],
  runs: { quick: 1000, long: 300_000 },
  attempt(bytes) {
    const graph = openGraphFile(bytes, GRAPH.alphabet);
    if (!graph.ok) return graph.refusal;
    assert.ok(bytes.equals(GRAPH_FILE), 'A damaged list was opened');
    return 'undamaged';
  },
});
