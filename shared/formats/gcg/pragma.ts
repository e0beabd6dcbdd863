import { refuse, succeed, type Result } from '../../base/result.ts';
import { MOST_SEATS } from '../../scrabble/constants.ts';
import { LANGUAGES, type Language } from '../../words/alphabet.ts';
import type { GcgError } from './fault.ts';
import { parseRack } from './move.ts';
import type { GcgRecord } from './record.ts';

/** What the pragmas say of the game as a whole. */
export type GcgHeader = Omit<GcgRecord, 'events' | 'notes'>;

export interface Pragma {
  readonly line: number;
  /** In lower case, without the `#`. */
  readonly name: string;
  readonly text: string;
}

/** Editors change a file's encoding and leave its pragma, so the name says only that the text could be decoded. */
const ENCODINGS = /^(utf8|utf16([lb]e)?|iso88591|latin1|(windows|cp)1252|(us)?ascii)$/;
const BOARDS = /^(standard(15)?|classic|crosswordgame)$/;

export function parsePragma(line: number, text: string): Pragma {
  const [name, rest] = firstWord(text.slice(1).trimStart());
  return { line, name: name.toLowerCase(), text: rest };
}

/** A pragma that is not known changes nothing: programs add their own. */
export function withPragma(header: GcgHeader, pragma: Pragma): Result<GcgHeader, GcgError> {
  const { name, text } = pragma;
  const seat = Number(name.replace(/\D/g, '')) - 1;
  if (/^player\d+$/.test(name)) return withPlayer(header, seat, pragma);
  if (/^rack\d+$/.test(name)) return withRack(header, seat, text);
  if (text === '') return succeed(header);

  const supported = (what: 'encoding' | 'game type' | 'board', names: RegExp): Result<GcgHeader, GcgError> =>
    names.test(text.toLowerCase().replace(/[-_ ]/g, ''))
      ? succeed(header)
      : refuse({ code: 'unsupported', what, text });

  switch (name) {
    case 'character-encoding':
      return supported('encoding', ENCODINGS);
    case 'game-type':
      return supported('game type', /^classic$/);
    case 'board-layout':
      return supported('board', BOARDS);
    case 'tile-distribution': {
      const language = languageIn(text);
      return language ? succeed({ ...header, language }) : refuse({ code: 'unsupported-tiles', text });
    }
    case 'tile-set': {
      // This is a free name, so the distribution outranks it.
      const language = header.language ?? languageIn(text);
      return succeed(language ? { ...header, language } : header);
    }
    case 'description':
      return succeed({ ...header, description: header.description ? `${header.description}\n${text}` : text });
    case 'title':
    case 'id':
    case 'lexicon':
      return succeed({ ...header, [name]: text });
    default:
      return succeed(header);
  }
}

function withPlayer(header: GcgHeader, seat: number, { line, text }: Pragma): Result<GcgHeader, GcgError> {
  const [nickname, name] = firstWord(text);
  if (nickname === '' || seat < 0 || seat >= MOST_SEATS) return refuse({ code: 'unreadable-player' });

  const twin = header.players.find((player) => player.seat === seat || player.nickname === nickname);
  if (twin) return refuse({ code: 'declared-twice', text: twin.seat === seat ? `#player${seat + 1}` : nickname });

  const players = [...header.players, { line, seat, nickname, name: name || nickname }];
  return succeed({ ...header, players: players.sort((a, b) => a.seat - b.seat) });
}

function withRack(header: GcgHeader, seat: number, text: string): Result<GcgHeader, GcgError> {
  const rack = parseRack(text.replaceAll(' ', ''));
  if (!rack.ok) return rack;
  const players = header.players.map((player) => (player.seat === seat ? { ...player, rack: rack.value } : player));
  return succeed({ ...header, players });
}

function languageIn(text: string): Language | undefined {
  const [word] = firstWord(text.toLowerCase());
  return LANGUAGES.find((language) => language === word);
}

function firstWord(text: string): [word: string, rest: string] {
  const space = text.indexOf(' ');
  return space < 0 ? [text, ''] : [text.slice(0, space), text.slice(space + 1)];
}
