import { itemAt } from '../../base/lists.ts';
import { makeCoordinate, writtenFace } from '../../scrabble/board.ts';
import type { Face, Language } from '../../words/alphabet.ts';
import { POINTS_NOTES, type GcgAction, type GcgLetter, type GcgMove } from './record.ts';

export interface Header {
  /** In seat order. */
  readonly names: readonly string[];
  readonly language: Language;
  readonly title: string | null;
  readonly lexicon: string | null;
}

/** A move to write. Its running total is worked out. */
export interface WrittenMove extends Omit<GcgMove, 'total' | 'rack'> {
  readonly seat: number;
  readonly rack?: readonly Face[];
  readonly note?: string;
}

/** `racks` are those held at the end, for the seats whose racks no line gives. */
export function makeGcg(heading: Header, moves: readonly WrittenMove[], racks: readonly (readonly Face[])[]): string {
  const { names, language, title, lexicon } = heading;
  const nicknames = nicknamesOf(names);
  const lines = [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${itemAt(nicknames, seat)} ${name}`),
    ...(title ? [`#title ${title}`] : []),
    ...(lexicon ? [`#lexicon ${lexicon}`] : []),
    ...(language === 'english' ? [] : [`#tile-distribution ${language}`]),
  ];

  const totals = names.map(() => 0);
  for (const { seat, rack = [], action, score, note } of moves) {
    const total = itemAt(totals, seat) + score;
    totals[seat] = total;
    const points = score < 0 ? `${score}` : `+${score}`;
    // An unknown rack leaves two spaces, as in other programs' files.
    lines.push(`>${itemAt(nicknames, seat)}: ${makeRack(rack)} ${makeAction(action, score)} ${points} ${total}`);
    const reason = action.type === 'score-only' || action.type === 'adjustment' ? POINTS_NOTES[action.type] : undefined;
    if (reason ?? note) lines.push(['#note', reason, note].filter(Boolean).join(' '));
  }
  lines.push(...racks.flatMap((rack, seat) => (rack.length > 0 ? `#rack${seat + 1} ${makeRack(rack)}` : [])));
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
      return score < 0 ? '(time)' : '(challenge)';
  }
}

function makeLetter(letter: GcgLetter): string {
  return letter.through ? '.' : makeFace(writtenFace(letter));
}

function makeRack(faces: readonly Face[]): string {
  return faces.toSorted().map(makeFace).join('');
}

function makeFace(face: Face): string {
  return face.length > 1 ? `[${face}]` : face;
}
