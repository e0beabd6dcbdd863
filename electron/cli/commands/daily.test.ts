import { expect, test } from 'vitest';
import { runCli } from '../../../e2e/harness/cli.ts';
import { localDate } from '../../host/system/local-time.ts';

// Every house has the same puzzle on a day, so these must never change.
test.each([
  {
    language: 'english',
    date: '2027-01-01',
    cgp: '10B4/10U4/10T4/10T4/10E4/6POLAR4/6L7S/5FARM5T/6C1A5E/6E1N1GUIDE/6S1I1A3R/8ACTOR1E/10H3D/8OBEYED1/6VAN1R4 OUJLEQF/ 71/125 0',
    best: { at: '4H', word: 'QUOTE', score: 48 },
    letters: 'LEOODRLUIBASEAPEFMARB',
  },
  {
    language: 'english',
    date: '2027-06-15',
    cgp: '15/15/15/15/15/6M8/6A4R3/4HANG3E2L/6I4B2Y/3DAMAGES1U2I/1OZONE3POISON/9E1L2G/9E1D3/9C5/9H5 TIAUTTD/ 84/89 0',
    best: { at: '13C', word: 'ATTITUDE', score: 74 },
    letters: 'ROTSYONSEDDIPEIFEEHHN',
  },
  {
    language: 'english',
    date: '2028-02-29',
    cgp: '15/3I5BITE2/3N2PLAY5/3T3O7/3OF2U7/4A2DREAMED1/4I2E7/3OLDER7/15/15/15/15/15/15/15 IKNTGEC/ 44/60 0',
    best: { at: 'K5', word: 'TACKING', score: 56 },
    letters: 'EPOOWLNARLRIIDRIIUBTH',
  },
  {
    language: 'french',
    date: '2027-01-01',
    cgp: '2M12/2O12/2M12/1REVIVRE7/2N2I1TORTUE2/2T2L2I6/5A2S2I3/4TIREE2N3/4EN2A2S3/4ME2U2I3/4P6G3/4L2SINON3/2AGENCE3E3/15/15 SCRPIYA/ 82/85 0',
    best: { at: '1A', word: 'SYMPA', score: 60 },
    letters: 'NAYELENDEZAAPLEHENTFO',
  },
  {
    language: 'french',
    date: '2027-06-15',
    cgp: '7EVITE3/9N5/9F5/6JOLIE4/7U1L5/5QUART5/7I1R5/2LACHES1E5/4R3OR5/4E3U6/4P3T6/3DE3I6/3O4L6/3S11/MINEURS8 SEXTITN/ 160/73 0',
    best: { at: 'L1', word: 'EXISTENT', score: 112 },
    letters: 'EFUTDAVHRGNOSRNEEMEAD',
  },
  {
    language: 'spanish',
    date: '2027-01-01',
    cgp: '15/15/7DEJAN3/2CUENTO7/5U9/5E9/5VA8/4GANA7/4ASI8/4S1[LL]8/3DE1O8/3AS10/3Ñ11/3A2DECIDO3/2GRATIS7 H[CH]EOQLE/ 63/100 0',
    best: { at: '15L', word: 'HECHO', score: 54 },
    letters: 'MAYEI[CH][LL]CEZAAOLEEE[LL]SEO',
  },
  {
    language: 'spanish',
    date: '2027-06-15',
    cgp: '15/1V13/1I13/1D2S10/DA2U10/USE1F10/L1T1R3N6/C1ADENTRO6/E1P5B6/1MARCAS1L6/4A3E6/4R10/4G10/4A3DIARIO1/4SUENE6 TÑAIEOS/ 96/96 0',
    best: { at: '12A', word: 'SEÑORITA', score: 84 },
    letters: 'ETSSEAMOEAAETFAGOODLA',
  },
])('the $language puzzles of $date', ({ language, ...puzzles }) => {
  expect(runCli(['daily', '--json', '--language', language, '--date', puzzles.date]).json).toEqual([puzzles]);
});

test("today's Spanish puzzles are read by `moves` and `solve`", () => {
  const run = (args: string[], input = '') => runCli([...args, '--json', '--language', 'spanish'], input).json[0];
  const before = localDate(Date.now());
  const { date, cgp, best, letters } = run(['daily']);
  expect([before, localDate(Date.now())]).toContain(date);
  expect(run(['moves'], cgp).plays[0]).toEqual(best);
  expect(
    run(['solve', letters])
      .grid.join('')
      .match(/\[.+?\]|[^.]/g),
  ).toHaveLength(21);
});

test.each([
  { args: ['--date', '2027-02-29'], status: 2, message: 'It must be a real date' },
  { args: ['--date', '1/2/2027'], status: 2, message: 'such as 2027-01-31' },
  { args: ['--language', 'german'], status: 1, message: 'it has no built-in word list' },
])('$args is refused', ({ args, status, message }) => {
  expect(runCli(['daily', ...args])).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
