// Writes GCG text: the pragmas, then each move with its markers and notes, then the last racks.
import { itemAt, sum } from '../../base/lists.ts';
import { makeCoordinate, writtenFace } from '../../scrabble/board.ts';
import type { Ending, GameEnded } from '../../scrabble/model.ts';
import type { Face } from '../../words/alphabet.ts';
import { bracketed } from '../cgp.ts';
import { describeFairGame } from './fair-game.ts';
import { escapeMarker, makeMarker } from './markers.ts';
import { LINE_END, looksLikeEvent, normaliseLine } from './reader.ts';
import { POINTS_MEANINGS, type GcgAction, type GcgLetter } from './record.ts';
import { isTurn, lastRacksOf, type RecordedGame, type WrittenMove } from './written-moves.ts';

/** Other programs look for their patterns anywhere in a line. These are the places where a player's text would match. */
const PATTERN_STARTS =
  /#(?=player|title|description|id|rack|note|lexicon|character-|game-|tile|board-|incomplete|- )|:(?= )(?<=>\S+:)/g;

/** It cannot be seen, and our reader drops it. */
const WORD_JOINER = '\u2060';

/** `names` are in seat order. */
export function makeGcg(game: RecordedGame, moves: readonly WrittenMove[], names: readonly string[]): string {
  const { result, source } = game;
  const nicknames = nicknamesOf(names);
  // Other programs take #player1 for the one who starts.
  const isSwapped = names.length === 2 && moves.find(isTurn)?.seat === 1;
  const order = isSwapped ? [1, 0] : [...names.keys()];
  const lines = headerOf(
    game,
    nicknames,
    order.map((seat) => `${itemAt(nicknames, seat)} ${oneLine(itemAt(names, seat))}`),
  );
  const notesOf = (notes: readonly string[] = [], isOpening = false): string[] =>
    notes.flatMap((note) => noteLines(note, nicknames, isOpening));

  const totals = names.map(() => 0);
  for (const [index, move] of moves.entries()) {
    const { seat, action, score } = move;
    const total = itemAt(totals, seat) + score;
    totals[seat] = total;
    // An unknown rack leaves two spaces, as in other programs' files.
    const rack = makeRack(move.madeUpRack ?? move.rack ?? []);
    // A withdrawal must have its minus sign, even for a play of no points.
    const points = action.type === 'withdrawal' ? `-${Math.abs(score)}` : signed(score);
    lines.push(`>${itemAt(nicknames, seat)}: ${rack} ${makeAction(action, score)} ${points} ${total}`);

    const markers = markersOf(move);
    if (index === 0 && isSwapped) markers.push(makeMarker('first-seat', itemAt(nicknames, 0)));
    if (index === moves.length - 1 && result) markers.push(...resultMarkers(result, moves, nicknames));
    // Quackle keeps only the last note on a move, so the players' own come last. MAGPIE refuses one above all moves.
    lines.push(...markers.map((marker) => `#note ${marker}`));
    lines.push(...(index === 0 ? notesOf(source?.notes, true) : []), ...notesOf(move.notes));
  }
  if (moves.length === 0) lines.push(...notesOf(source?.notes));

  // With more than two players, the finisher's line does not say whose tiles were whose.
  const racks = result && names.length === 2 ? [] : lastRacksOf(game);
  for (const [index, seat] of order.entries()) {
    if (racks[seat]?.length) lines.push(`#rack${index + 1} ${makeRack(racks[seat])}`);
  }
  return `${lines.join('\n')}\n`;
}

/** One word each, and no two alike. */
export function nicknamesOf(names: readonly string[]): string[] {
  const nicknames: string[] = [];
  for (const [seat, name] of names.entries()) {
    const words = name.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
    let nickname = words?.join('_') ?? `Player${seat + 1}`;
    while (nicknames.includes(nickname)) nickname += `_${seat + 1}`;
    nicknames.push(nickname);
  }
  return nicknames;
}

/** Other programs take each pragma once, and on one line. */
function headerOf({ setup, source }: RecordedGame, nicknames: readonly string[], players: readonly string[]): string[] {
  const { language } = setup.words;
  const pragmas = {
    title: source?.title,
    description: source?.description ?? describeFairGame(setup, nicknames),
    lexicon: source?.lexicon,
    'tile-distribution': language === 'english' ? undefined : language,
  };
  return [
    '#character-encoding UTF-8',
    ...players.map((player, index) => `#player${index + 1} ${player}`),
    ...Object.entries(pragmas).flatMap(([name, text]) => (text ? `#${name} ${oneLine(text)}` : [])),
  ];
}

function markersOf({ action, rack, madeUpRack, detail }: WrittenMove): string[] {
  const points = POINTS_MEANINGS.find((meaning) => meaning === action.type);
  const meaning = action.type === 'pass' ? action.standsFor : points;
  const markers = meaning ? [makeMarker(meaning, detail ? ` ${detail}` : '')] : [];
  if (!madeUpRack) return markers;
  return [...markers, rack?.length ? makeMarker('replaced-rack', makeRack(rack)) : makeMarker('made-up-rack')];
}

/** Whatever of the result the last lines do not tell. */
function resultMarkers(result: GameEnded, moves: readonly WrittenMove[], nicknames: readonly string[]): string[] {
  const { ending, tallies } = result;
  const linesFor = (type: GcgAction['type'], seat: number): WrittenMove[] =>
    moves.filter((move) => move.action.type === type && move.seat === seat);
  const pointsFor = (type: GcgAction['type'], seat: number): number =>
    sum(linesFor(type, seat).map(({ score }) => score));
  const showsFinisher = ending.how === 'went-out' && linesFor('leftovers', ending.seat).length > 0;
  const sumsDiffer = tallies.some(
    ({ leftovers, overtime }, seat) =>
      leftovers !== pointsFor('leftovers', seat) || overtime !== pointsFor('time-penalty', seat),
  );

  const markers = showsFinisher ? [] : [endingMarker(ending, nicknames)];
  for (const [seat, { rack, leftovers, overtime, total }] of tallies.entries()) {
    const nickname = itemAt(nicknames, seat);
    // MAGPIE refuses a second #rack line.
    const hidesRack = tallies.length === 2 && !showsFinisher && linesFor('leftovers', seat).length === 0;
    if (hidesRack && rack.length > 0) markers.push(makeMarker('left-with', nickname, makeRack(rack)));
    if (sumsDiffer) markers.push(makeMarker('final-score', nickname, `${total}`, signed(leftovers), signed(overtime)));
  }
  return markers;
}

function endingMarker(ending: Ending, nicknames: readonly string[]): string {
  if (ending.how === 'went-out') return makeMarker('went-out', itemAt(nicknames, ending.seat));
  if (ending.forfeit !== undefined) return makeMarker('forfeit', itemAt(nicknames, ending.forfeit));
  return makeMarker(ending.how === 'resignation' ? 'resigned' : ending.how);
}

/** A note runs on over unmarked lines. One that would pass for a pragma or a move is marked as a continuation. */
function noteLines(note: string, nicknames: readonly string[], isOpening: boolean): string[] {
  const players = nicknames.map((nickname) => ({ nickname }));
  const lines = note.split(LINE_END).map(normaliseLine).join('\n').trim().split('\n');
  return lines.flatMap((line, index) => {
    const escaped = escapeMarker(line);
    const text = withPatternsBroken(escaped);
    if (index === 0) return text === '' ? [] : `#note ${isOpening ? makeMarker('opening', text) : text}`;
    return /^[#>]/.test(line) || looksLikeEvent(escaped, players) ? `#note ${makeMarker('continued', text)}` : text;
  });
}

function oneLine(text: string): string {
  return withPatternsBroken(normaliseLine(text));
}

function withPatternsBroken(text: string): string {
  return text.replace(PATTERN_STARTS, `$&${WORD_JOINER}`);
}

function signed(points: number): string {
  return points < 0 ? `${points}` : `+${points}`;
}

function makeAction(action: GcgAction, score: number): string {
  switch (action.type) {
    case 'play':
      return `${makeCoordinate(action.at)} ${action.word.map(makeLetter).join('')}`;
    case 'withdrawal':
      return '--';
    case 'exchange':
      return `-${action.tiles ? makeRack(action.tiles) : action.count}`;
    case 'pass':
      return '-';
    case 'leftovers':
      return `(${makeRack(action.tiles)})`;
    case 'time-penalty':
      return '(time)';
    case 'challenge-bonus':
    case 'score-only':
    case 'adjustment':
    case 'miscount':
      return score < 0 ? '(time)' : '(challenge)';
  }
}

function makeLetter(letter: GcgLetter): string {
  return letter.through ? '.' : bracketed(writtenFace(letter));
}

function makeRack(faces: readonly Face[]): string {
  return faces.toSorted().map(bracketed).join('');
}
