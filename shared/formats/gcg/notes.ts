// Reads the markers among a record's notes, and so restores what the table had.
import type { Ending } from '../../scrabble/model.ts';
import { parseMarker, unescapeMarker, type Marker } from './markers.ts';
import { parseRack } from './move-text.ts';
import { PASS_MEANINGS, POINTS_MEANINGS, type GcgEvent, type GcgNote, type GcgRecord } from './record.ts';

type Game = Omit<GcgRecord, 'notes'>;

/** Each line of a note is read by itself, since programs merge notes. A marker that is out of place is only text. */
export function withMarkersRead({ notes: written, ...stated }: GcgRecord): GcgRecord {
  const events = [...stated.events];
  let game: Game = { ...stated, events };
  let swapsSeats = false;
  const notes: GcgNote[] = [];

  for (const note of written) {
    let { after } = note;
    let continues = false;
    const kept: string[] = [];
    for (const text of note.text.split('\n')) {
      const event = events[note.after - 1];
      const marker = event && parseMarker(text);
      const explained = marker && explainedBy(marker, event);
      const ended = marker && note.after === events.length ? endedBy(marker, game, note.line) : undefined;
      const [value = ''] = marker?.values ?? [];
      if (explained) {
        events[note.after - 1] = explained;
        if (explained.action !== event.action && value !== '') kept.push(value.trim());
      } else if (ended) {
        game = ended;
      } else if (marker?.name === 'first-seat' && isSecondOfTwo(value, game)) {
        swapsSeats = true;
      } else if (marker?.name === 'opening' || marker?.name === 'continued') {
        if (marker.name === 'opening') after = 0;
        else continues ||= kept.length === 0;
        kept.push(unescapeMarker(value));
      } else {
        kept.push(unescapeMarker(text));
      }
    }

    const above = continues ? notes.pop() : undefined;
    const text = kept.join('\n').trim();
    if (above) notes.push({ ...above, text: `${above.text}\n${text}` });
    else if (text !== '') notes.push({ line: note.line, after, text });
  }
  return { ...(swapsSeats ? withSeatsSwapped(game) : game), notes };
}

/** The event as the marker under it explains it, or nothing if the marker is not about such an event. */
function explainedBy({ name, values: [value = ''] }: Marker, event: GcgEvent): GcgEvent | undefined {
  if (name === 'made-up-rack') return { ...event, rack: undefined };
  if (name === 'replaced-rack') {
    const rack = parseRack(value);
    return rack.ok ? { ...event, rack: rack.value, rackIsDoubted: true } : undefined;
  }

  const { type } = event.action;
  const standsFor = PASS_MEANINGS.find((meaning) => meaning === name);
  if (standsFor && type === 'pass') return { ...event, action: { type, standsFor } };
  const points = POINTS_MEANINGS.find((meaning) => meaning === name);
  if (points && (type === 'challenge-bonus' || type === 'time-penalty')) return { ...event, action: { type: points } };
  return undefined;
}

/** The game with what a marker under its last line says of the end, or nothing if it says nothing of that. */
function endedBy(marker: Marker, game: Game, line: number): Game | undefined {
  const [nickname = '', ...values] = marker.values;
  const seat = seatOf(nickname, game);
  const ending = endingIn(marker, seat);
  if (ending) return { ...game, ending };
  if (seat === undefined) return undefined;

  if (marker.name === 'left-with') {
    const rack = parseRack(values.join(''));
    if (!rack.ok) return undefined;
    return { ...game, players: game.players.map((one) => (one.seat === seat ? { ...one, rack: rack.value } : one)) };
  }
  if (marker.name !== 'final-score' || !values.every((value) => /^[+-]?\d{1,9}$/.test(value))) return undefined;
  // Adding zero turns -0 into 0.
  const [total = 0, leftovers = 0, overtime = 0] = values.map((value) => Number(value) + 0);
  const others = game.finalScores?.filter((final) => final.seat !== seat) ?? [];
  return { ...game, finalScores: [...others, { line, seat, total, leftovers, overtime }] };
}

function endingIn({ name }: Marker, seat: number | undefined): Ending | undefined {
  if (name === 'agreed' || name === 'all-pass-twice' || name === 'six-scoreless-turns') return { how: name };
  if (name === 'resigned') return { how: 'resignation' };
  if (seat === undefined) return undefined;
  if (name === 'forfeit') return { how: 'resignation', forfeit: seat };
  return name === 'went-out' ? { how: name, seat } : undefined;
}

function seatOf(nickname: string, { players }: Game): number | undefined {
  return players.find((player) => player.nickname === nickname)?.seat;
}

function isSecondOfTwo(nickname: string, game: Game): boolean {
  return game.players.map(({ seat }) => seat).join() === '0,1' && seatOf(nickname, game) === 1;
}

/** Other programs take `#player1` for the one who starts, so we write a pair in order of play. */
function withSeatsSwapped(game: Game): Game {
  const { players, events, finalScores, ending } = game;
  return {
    ...game,
    players: players.map(inOtherSeat).reverse(),
    events: events.map(inOtherSeat),
    finalScores: finalScores?.map(inOtherSeat),
    ending: ending && forOtherSeat(ending),
  };
}

function inOtherSeat<Item extends { readonly seat: number }>(item: Item): Item {
  return { ...item, seat: 1 - item.seat };
}

function forOtherSeat(ending: Ending): Ending {
  if (ending.how === 'went-out') return inOtherSeat(ending);
  return ending.forfeit === undefined ? ending : { ...ending, forfeit: 1 - ending.forfeit };
}
