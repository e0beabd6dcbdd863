// A strict model of what MAGPIE, macondo and Quackle ask of a record, written from reading their readers. It shares no
// code with our reader or writer. It does not check that a play fits the board: our replay does.
import { holds, without } from '../../../base/lists.ts';
import type { Language } from '../../../words/alphabet.ts';
import { allTiles, TILE_SETS, valueOf } from '../../../words/tile-sets.ts';

interface OtherReading {
  /** Lines that at least one of the three would refuse or misread by their form alone. */
  readonly badLines: string[];
  /** Well-formed lines that break MAGPIE's rules of play. */
  readonly badMoves: string[];
  /** By nickname. */
  readonly totals: Record<string, number>;
}

const TILES = String.raw`(?:[\p{Lu}?]|\[\p{Lu}+\])+`;
const FORMS = Object.entries({
  play: String.raw`(?<rack>${TILES}) (?:\d+[A-O]|[A-O]\d+) (?<used>[\p{L}.\[\]]+) (?<score>\+\d+)`,
  withdrawal: String.raw`(?<rack>${TILES}) -- (?<score>-\d+)`,
  pass: String.raw`(?<rack>${TILES}) - (?<score>\+0)`,
  exchange: String.raw`(?<rack>${TILES}) -(?:(?<used>${TILES})|(?<count>[1-7])) (?<score>\+0)`,
  bonus: String.raw`(?<rack>${TILES}) \(challenge\) (?<score>\+\d+)`,
  time: String.raw`(?<rack>${TILES}) \(time\) (?<score>-\d+)`,
  out: String.raw` \((?<rack>${TILES})\) (?<score>\+\d+)`,
  loss: String.raw`(?<rack>${TILES}) \(\k<rack>\) (?<score>-\d+)`,
}).map(([form, pattern]) => ({
  form,
  pattern: new RegExp(String.raw`^>(?<nick>\S+): ${pattern} (?<total>-?\d+)$`, 'u'),
}));

/** Two of the three match their patterns anywhere in a line, so free text must hold none. */
const STRAY_PATTERN =
  /#(player[12]\s|title|description|id\s*\S+\s+\S|rack[12] |note|lexicon |character-encoding |game-(type|board) |tile[ -]|board-layout |incomplete|- )|>\S+:\s/;

const ONCE = ['title', 'description', 'lexicon', 'tile-distribution', 'player1', 'player2'];

interface Move {
  readonly line: string;
  readonly form: string;
  readonly nick: string;
  readonly rack: string[];
  readonly used: string[];
  readonly count: number;
  readonly score: number;
  readonly total: number;
}

export function readAsOthersDo(text: string, language: Language = 'english'): OtherReading {
  const [first, ...lines] = text.trimEnd().split('\n');
  const badLines = first === '#character-encoding UTF-8' ? [] : [`${first}`];
  const moves: Move[] = [];
  const pragmas: string[] = [];
  const nicks: string[] = [];
  let last = '';
  let hasMoved = false;

  for (const line of lines) {
    const [, pragma = '', rest = ''] = /^#(\S+) (.+)$/.exec(line) ?? [];
    const move = moveIn(line);
    let isGood: boolean;
    if (line.startsWith('>')) isGood = move !== undefined && nicks.includes(move.nick);
    else if (pragma === 'note') isGood = hasMoved && !STRAY_PATTERN.test(rest);
    else if (/^rack[12]$/.test(pragma)) isGood = new RegExp(`^${TILES}$`, 'u').test(rest);
    else if (ONCE.includes(pragma)) isGood = !hasMoved && !pragmas.includes(pragma) && !STRAY_PATTERN.test(rest);
    else isGood = last === 'note' && !line.startsWith('#') && !STRAY_PATTERN.test(line);
    if (!isGood || last.startsWith('rack')) badLines.push(line);

    if (pragma.startsWith('player')) nicks.push(rest.split(' ')[0]!);
    if (move) moves.push(move);
    if (/^[#>]/.test(line)) last = pragma;
    hasMoved ||= line.startsWith('>');
    pragmas.push(pragma);
  }
  if (nicks.length !== 2) badLines.push('not two players');
  const totals = Object.fromEntries(
    nicks.map((nick) => [nick, moves.findLast((move) => move.nick === nick)?.total ?? 0]),
  );
  return { badLines, badMoves: badLines.length > 0 ? [] : brokenRules(moves, nicks, language), totals };
}

function moveIn(line: string): Move | undefined {
  const found = FORMS.find(({ pattern }) => pattern.test(line));
  const fields = found?.pattern.exec(line)?.groups;
  if (!found || !fields) return undefined;
  const used = tilesIn(fields['used'] ?? '');
  const [score, total, count] = [fields['score'], fields['total'], fields['count'] ?? used.length].map(Number);
  const rack = tilesIn(fields['rack']!);
  return { line, form: found.form, nick: fields['nick']!, rack, used, count: count!, score: score!, total: total! };
}

function tilesIn(text: string): string[] {
  const written = text.match(/(?<=\[)\p{L}+|[\p{L}?]/gu) ?? [];
  return written.map((tile) => (tile === tile.toUpperCase() ? tile : '?'));
}

function brokenRules(moves: readonly Move[], nicks: readonly string[], language: Language): string[] {
  const tileSet = TILE_SETS[language];
  const worth = (rack: readonly string[]): number => rack.reduce((total, face) => total + valueOf(tileSet, face), 0);
  const broken: string[] = [];
  const totals = [0, 0];
  /** Tiles that a phony has shown. */
  const known: string[][] = [[], []];
  let game = { unseen: allTiles(tileSet), scoreless: 0, isOut: false };
  let before = game;
  let onTurn = 0;

  for (const [index, move] of moves.entries()) {
    const { form, rack, used, score } = move;
    const seat = nicks.indexOf(move.nick);
    const play =
      moves[index - 1]?.form === 'play' && moves[index - 1]?.nick === move.nick ? moves[index - 1] : undefined;
    const isOver = game.isOut || game.scoreless >= 6;
    const isTurn = ['play', 'pass', 'exchange'].includes(form);
    const rules = {
      'a rack is at most seven': rack.length <= 7,
      'a rack is off the board': form === 'withdrawal' || holds(game.unseen, rack),
      'players move in turn': !isTurn || seat === onTurn,
      'no move follows the end': !isTurn || !isOver,
      'the tiles are on the rack': holds(rack, used) && move.count <= rack.length,
      'the other player holds what a phony showed': !isTurn || holds(game.unseen, [...rack, ...known[1 - seat]!]),
      'an exchange needs seven in the bag': form !== 'exchange' || game.unseen.length >= 21,
      'a bonus follows its play': form !== 'bonus' || play !== undefined,
      'a withdrawal repeats its play':
        form !== 'withdrawal' || (play?.rack.join() === rack.join() && play.score === -score),
      'going out is doubled': form !== 'out' || (game.isOut && score === 2 * worth(rack)),
      'own tiles are lost after six scoreless turns':
        form !== 'loss' || (game.scoreless === 6 && score === -worth(rack)),
      'overtime follows the end': form !== 'time' || isOver,
      'totals add up': move.total === totals[seat]! + score,
    };
    broken.push(...Object.entries(rules).flatMap(([rule, isKept]) => (isKept ? [] : `${rule}: ${move.line}`)));

    totals[seat] = move.total;
    if (isTurn) onTurn = 1 - seat;
    if (form === 'play') {
      before = game;
      const unseen = without(game.unseen, used);
      game = { unseen, scoreless: 0, isOut: used.length === rack.length && unseen.length <= 7 };
      known[seat] = without(known[seat]!, used);
    } else if (form === 'withdrawal') {
      game = { ...before, scoreless: before.scoreless + 1 };
      known[seat] = [...known[seat]!, ...without(play?.used ?? [], known[seat]!)];
    } else if (isTurn) {
      game = { ...game, scoreless: game.scoreless + 1 };
      if (form === 'exchange') known[seat] = [];
    }
  }
  return broken;
}
