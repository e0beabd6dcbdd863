import { expect, test } from 'vitest';
import { newHouse } from '../../../e2e/harness/fixtures.ts';
import { HistoryBuilder } from '../../../e2e/harness/history.ts';
import { classic } from '../../../e2e/harness/scrabble-moves.ts';
import { formatLocalTime } from '../system/local-time.ts';
import { escapeCell, streamResultsCsv } from './results-csv.ts';

test.each([
  ...['=1+1', '+44', '-Jo-', '@home', '＝A1', '\tx', '#N/A'],
  ...['007', '1e5', '3/4', '50%', '£5', '(2)', '1,5', '10:30 pm', 'Mar 1', '2 June', '٣'],
  ...['TRUE', 'false', 'Vrai'],
])('%j is kept from being read as anything but text', (name) => {
  expect(escapeCell(name)).toBe(`'${name}`);
});

test.each(['Zoë', '<b>Zoë</b>', 'Player 1', 'R2-D2', 'May', 'O’Neil', '李', 'Truely', 'a=b'])(
  '%j is left as typed',
  (name) => {
    expect(escapeCell(name)).toBe(name);
  },
);

test('each seat of a finished game has a row, and a game under way has none', async () => {
  const club = new HistoryBuilder(newHouse());
  club.keepScore(['=1+1', 'Zoë "Z"; Li, Jr'], ['8E TRUE', 4]);
  club.act('=1+1', { type: 'insert', line: 2, seat: 1, entry: { kind: 'adjustment', points: -9 }, anyway: true });
  const played = formatLocalTime(new Date(club.home.time.wall));
  club.start('scrabble', ['Ann'], classic());

  let text = '';
  for await (const part of streamResultsCsv(club.home.store)) text += part;
  expect(text.split('\r\n')).toEqual([
    '\ufeff"Game","Played","Kind","Way","Title","Seat","Player","Computer","Result","Place","Score","Turns",' +
      '"Seven-tile plays","Best play","Best play score","Longest word","Best time (s)","Assisted"',
    `1,${played},"scorekeeper",,,1,"'=1+1",,"won",1,8,1,0,"'TRUE",8,"'TRUE",,"no"`,
    `1,${played},"scorekeeper",,,2,"Zoë ""Z""; Li, Jr",,"lost",2,-5,1,0,,4,,,"no"`,
    '',
  ]);
});
