import fc from 'fast-check';
import { expect, test } from 'vitest';
import { transcriptOf } from '../handwriting/assemble';
import { markedOn, teaches, trusted } from '../handwriting/trust';
import { unreadCrops } from '../handwriting/unread';
import { cropId } from '../handwriting/writing';
import { newQuestion } from '../questions/question';
import { WRITTEN_TYPES } from '../questions/registry';
import { addScan, printed, pupil, question, rule, stamp, stored } from '../testing';
import { scannedAnswer } from '../written/answer';
import { answerChanges } from '../written/import';
import { sortIntoPiles } from '../written/piles';
import { writtenAnswer } from '../written/testing';
import { likelyOwners } from './owners';
import { keepOnly, markTest } from './review';

const NAMES = ['Red Oak', 'Blue Elm', 'Grey Oak'];
const [SHORT, ESSAY] = [1, 2];
const written = (type, lines) => stored({ ...newQuestion('test', 0, WRITTEN_TYPES[type].initial), lines });
const ink = (width = 40, state = { state: 'written' }) => ({
  ...state,
  width,
  height: 9,
  scale: 1,
  linePitch: 9,
});
const EMPTY = ink(140, { state: 'empty' });

/** Page 1 has the bubbles, the short answer and the essay's start, and page 2 the rest of the essay. */
function mixed() {
  const pupils = NAMES.map((name, at) => ({ ...pupil(`1${at}`), name }));
  const data = printed([question('A'), written('short-answer', 2), written('essay', 28)], pupils);
  return { ...data, transcripts: new Map() };
}

const sure = (text) => ({ text, doubtful: [], sure: true });
const read = (data, scan, box, said) =>
  data.transcripts.set(cropId(scan.id, box), typeof said === 'string' ? sure(said) : said);

/** As storage keeps it. A box that is not given is empty. */
function scanPage(data, id, page, crops = {}) {
  const { boxes } = data.printings[0];
  const here = Object.entries(boxes).flatMap(([questionId, all]) =>
    all.filter((box) => box.page === page).map(({ name }) => ({ questionId, name })),
  );
  const empty = Object.fromEntries(here.map(({ name }) => [name, EMPTY]));
  const scan = addScan(data, { id, q1: 'A' }, { page, crops: { ...empty, ...crops } });
  for (const questionId of new Set(here.map((box) => box.questionId)))
    data.answers.push(stored(scannedAnswer(data.test.id, scan.id, questionId)));
  return scan;
}

const cell = (data, pupilAt, index) => markTest(data).papers[pupilAt].cells[index];
const kinds = (data) => markTest(data).items.map(({ kind }) => kind);

function mark(data, answer, source = 'given') {
  const record = data.answers.find(({ id }) => id === answer.id);
  record.mark = { points: 1, outOf: 1, source, suggested: null, ...markedOn(answer) };
  record.changed = { mark: stamp() };
}

function type(data, pupilAt, text, fields = {}) {
  const place = { questionId: data.questions[SHORT].id, writer: { pupilId: data.pupils[pupilAt].id } };
  const answer = writtenAnswer(text, { ...place, ...fields });
  data.answers.push(answer);
  return answer;
}

test('pages find their pupils in any order, and an essay reads from its first page to its last', () => {
  const places = ['10', '11', '12'].flatMap((id) => [1, 2].map((page) => ({ id, page })));
  fc.assert(
    fc.property(fc.shuffledSubarray(places, { minLength: places.length }), (order) => {
      const data = mixed();
      for (const { id, page } of order) {
        const box = data.printings[0].boxes[data.questions[ESSAY].id].find((one) => one.page === page).name;
        read(data, scanPage(data, id, page, { [box]: ink() }), box, `page ${page}\nof ${id}`);
      }
      expect(markTest(data).papers.map(({ cells }) => cells[ESSAY].written.text)).toEqual(
        ['10', '11', '12'].map((id) => `page 1 of ${id} page 2 of ${id}`),
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['surely empty', EMPTY, undefined, 'blank'],
  ['not read', ink(), undefined, 'unmarked'],
  ['read as nothing', ink(), sure(''), 'unmarked'],
  ['only crossed out', ink(), { text: '⌧', doubtful: [], sure: false, doubt: 'crossed-out' }, 'unmarked'],
  ['a drawing', ink(), { text: 'vv ol', doubtful: [], sure: false, doubt: 'unreadable' }, 'unmarked'],
  ['faint', ink(40, { state: 'unclear', cause: 'faint' }), sure(''), 'unmarked'],
])('a box that is %s gets no suggestion from a guess', (_, crop, transcript, state) => {
  const data = mixed();
  const scan = scanPage(data, '10', 1, { 'q2.1': crop });
  if (transcript) read(data, scan, 'q2.1', transcript);
  const found = cell(data, 0, SHORT);
  expect([found.state, found.points]).toEqual([state, state === 'blank' ? 0 : undefined]);
  if (state !== 'blank') expect(trusted(found.written, { sure: true })).toBeUndefined();
});

test('an unsure or cut-off reading is never sure and teaches nothing, until the teacher vouches for it', () => {
  const data = mixed();
  const [a, b, c] = [ink(), ink(40, { state: 'unclear', cause: 'cut-off' }), ink()].map((crop, at) =>
    scanPage(data, `1${at}`, 1, { 'q2.1': crop }),
  );
  read(data, a, 'q2.1', {
    text: '35',
    doubtful: [{ start: 0, end: 2 }],
    sure: false,
    doubt: 'doubtful-words',
  });
  for (const scan of [b, c]) read(data, scan, 'q2.1', '35');
  const entries = () =>
    [0, 1, 2].map((index) => {
      const answer = cell(data, index, SHORT).written;
      return { index, answer, mark: null, suggestion: trusted(answer, { mark: 1, sure: true }) };
    });
  const piles = () =>
    sortIntoPiles(entries(), new Map()).map((pile) => [pile.entries.length, pile.suggestion.sure]);
  expect(entries().map(({ answer }) => teaches(answer))).toEqual([false, false, true]);
  expect(piles()).toEqual([
    [2, false],
    [1, true],
  ]);
  rule(data, { kind: 'words', cropId: cropId(a.id, 'q2.1'), text: '35' });
  expect(piles()).toEqual([
    [2, true],
    [1, false],
  ]);
});

test('a mark given by eye and a correction outlast a later reading', () => {
  const data = mixed();
  const [a, b] = ['10', '11'].map((id) => scanPage(data, id, 1, { 'q2.1': ink() }));
  mark(data, cell(data, 0, SHORT).written);
  rule(data, { kind: 'words', cropId: cropId(b.id, 'q2.1'), text: 'heat' });
  expect(unreadCrops(markTest(data)).map(({ id }) => id)).toEqual([cropId(a.id, 'q2.1')]);
  for (const scan of [a, b]) read(data, scan, 'q2.1', 'neat');
  expect(cell(data, 0, SHORT)).toMatchObject({ points: 1, written: { text: 'neat' } });
  expect(cell(data, 1, SHORT).written.text).toBe('heat');
});

test.each(['given', 'accepted'])(
  'a mark that was %s lapses when the words turn out to be others',
  (source) => {
    const data = mixed();
    const scan = scanPage(data, '10', 1, { 'q2.1': ink() });
    read(data, scan, 'q2.1', '3.5');
    mark(data, cell(data, 0, SHORT).written, source);
    expect(cell(data, 0, SHORT).points).toBe(1);
    rule(data, { kind: 'words', cropId: cropId(scan.id, 'q2.1'), text: '35' });
    expect(cell(data, 0, SHORT).state).toBe('unmarked');
  },
);

test('an answer and its mark go where the sheet goes', () => {
  const data = mixed();
  const scanId = scanPage(data, '10', 1, { 'q2.1': ink() }).id;
  mark(data, cell(data, 0, SHORT).written);
  const points = () => markTest(data).papers.map(({ cells }) => cells[SHORT]?.points);
  rule(data, { kind: 'owner', scanId, owner: { pupilId: data.pupils[1].id } });
  expect(points()).toEqual([undefined, 1, undefined]);
  rule(data, { kind: 'set-aside', scanId, setAside: true });
  expect([points(), markTest(data).answers]).toEqual([[undefined, undefined, undefined], []]);
  rule(data, { kind: 'set-aside', scanId, setAside: false });
  expect(points()).toEqual([undefined, 1, undefined]);
});

test.each([
  ['the same paper keeps', 41, { state: 'right', written: { text: 'heat' } }],
  ['another paper does not get', 90, { state: 'unmarked', written: { text: 'neat' } }],
])('a new photo of %s the mark and the correction', (_, width, expected) => {
  const data = mixed();
  const first = scanPage(data, '10', 1, { 'q2.1': ink() });
  rule(data, { kind: 'words', cropId: cropId(first.id, 'q2.1'), text: 'heat' });
  mark(data, cell(data, 0, SHORT).written);
  read(data, scanPage(data, '10', 1, { 'q2.1': ink(width) }), 'q2.1', 'neat');
  expect(cell(data, 0, SHORT)).toEqual({ state: 'waiting' });
  const [earlier, later] = markTest(data).papers[0].repeat;
  rule(data, ...keepOnly(later, earlier));
  expect(cell(data, 0, SHORT)).toMatchObject(expected);
});

test('a mark does not pass to a new photo that surely says something else', () => {
  const data = mixed();
  read(data, scanPage(data, '10', 1, { 'q2.1': ink() }), 'q2.1', '25 kg');
  mark(data, cell(data, 0, SHORT).written);
  read(data, scanPage(data, '10', 1, { 'q2.1': ink() }), 'q2.1', '35 kg');
  rule(data, ...keepOnly(...markTest(data).papers[0].repeat.toReversed()));
  expect(cell(data, 0, SHORT).state).toBe('unmarked');
});

function retake(data, crops) {
  const scan = scanPage(data, '10', 1, crops);
  rule(data, ...keepOnly(...markTest(data).papers[0].repeat.toReversed()));
  return scan;
}
const unclear = (cause) => ink(40, { state: 'unclear', cause });
const correct = (data, scan, text) => rule(data, { kind: 'words', cropId: cropId(scan.id, 'q2.1'), text });

test.each([
  ['cut off, is marked afresh', unclear('cut-off'), ink(), { state: 'unmarked', written: { text: '' } }],
  ['faint and now seems empty, stands', unclear('faint'), EMPTY, { state: 'right', written: { text: '2' } }],
])('on a new photo, a box that was %s', (_, before, after, expected) => {
  const data = mixed();
  correct(data, scanPage(data, '10', 1, { 'q2.1': before }), '2');
  mark(data, cell(data, 0, SHORT).written);
  retake(data, { 'q2.1': after });
  expect(cell(data, 0, SHORT)).toMatchObject(expected);
});

test('a mark passes to a new photo whose name or other box was filled in, until it reads otherwise', () => {
  const data = mixed();
  read(data, scanPage(data, '10', 1, { name: EMPTY, 'q2.1': ink() }), 'q2.1', '12');
  mark(data, cell(data, 0, SHORT).written);
  const scan = retake(data, { name: ink(), 'q2.1': ink(), 'q3.1': ink() });
  expect(cell(data, 0, SHORT).state).toBe('right');
  read(data, scan, 'q2.1', { text: '17', doubtful: [], sure: false });
  expect(cell(data, 0, SHORT).state).toBe('unmarked');
});

test('a mark does not come back for other words when it is stored again, nor stay on an emptied box', () => {
  const data = mixed();
  const scan = scanPage(data, '10', 1, { 'q2.1': ink() });
  mark(data, cell(data, 0, SHORT).written);
  correct(data, scan, '');
  expect(cell(data, 0, SHORT)).toMatchObject({ state: 'blank', points: 0 });
  correct(data, scan, '3.5');
  const { written: before } = cell(data, 0, SHORT);
  correct(data, scan, '35');
  mark(data, before);
  expect(cell(data, 0, SHORT).state).toBe('unmarked');
});

test('photos given to another pupil take their mark along', () => {
  const data = mixed();
  for (const page of [1, 2]) scanPage(data, '10', page);
  const photos = type(data, 0, '', {
    questionId: data.questions[ESSAY].id,
    photos: [{ id: 'photo', crop: ink() }],
  });
  mark(data, cell(data, 0, ESSAY).written);
  photos.writer = { pupilId: data.pupils[1].id };
  expect([0, 1].map((at) => cell(data, at, ESSAY).state)).toEqual(['blank', 'right']);
});

test('a drawing gets no suggestion, though it also spills from its box', () => {
  const data = mixed();
  const reading = { text: 'vv', sure: false, words: [{ start: 0, end: 2, confidence: 0.1, sure: false }] };
  const crop = { ...unclear('spills'), picture: {} };
  read(
    data,
    scanPage(data, '10', 1, { 'q2.1': crop }),
    'q2.1',
    transcriptOf(crop, { lines: [{}] }, [reading]),
  );
  expect(trusted(cell(data, 0, SHORT).written, { sure: false })).toBeUndefined();
});

test('an essay waits for all its pages, and for a new mark when more writing turns up', () => {
  const data = mixed();
  const scanId = scanPage(data, '10', 1, { 'q3.1': ink() }).id;
  expect(markTest(data).papers[0]).toMatchObject({ status: 'open', missingPages: [2] });
  expect(cell(data, 0, ESSAY).written).toBeUndefined();
  rule(data, { kind: 'unanswered-page', scanId, page: 2 });
  mark(data, cell(data, 0, ESSAY).written);
  expect(markTest(data).papers[0]).toMatchObject({ status: 'marked', points: 11 });
  scanPage(data, '10', 2);
  expect(cell(data, 0, ESSAY).state).toBe('right');
  type(data, 0, '', { questionId: data.questions[ESSAY].id, photos: [{ id: 'photo', crop: ink() }] });
  expect(cell(data, 0, ESSAY)).toMatchObject({
    state: 'unmarked',
    written: { handwriting: { pieces: { length: 2 } } },
  });
});

test('a typed and a handwritten answer wait for the teacher, unless one of them is nothing', () => {
  const data = mixed();
  for (const id of ['10', '11']) scanPage(data, id, 1, { 'q2.1': ink() });
  scanPage(data, '12', 1);
  const typed = type(data, 0, 'typed');
  type(data, 1, '', { awaited: true });
  type(data, 2, 'typed');
  const states = () =>
    markTest(data).papers.map(({ cells }) => `${cells[SHORT].state} ${cells[SHORT].written.text}`);
  expect(states()).toEqual(['needs-look typed', 'unmarked ', 'unmarked typed']);
  expect(kinds(data).filter((kind) => kind === 'two-answers')).toHaveLength(1);
  typed.supersedes = markedOn(cell(data, 0, SHORT).rival).crops;
  expect(states()[0]).toBe('unmarked typed');
});

test('an import adds its answer beside a handwritten one, and never over it', () => {
  const data = mixed();
  for (const id of ['10', '11', '12']) read(data, scanPage(data, id, 1, { 'q2.1': ink() }), 'q2.1', 'heat');
  const marked = markTest(data);
  const rows = ['heat', '', 'light'].map((text, line) => ({ line, name: '', number: '', answers: [text] }));
  const keys = marked.papers.map(({ key }) => key);
  expect(answerChanges(rows, keys, [data.questions[SHORT]], marked)).toMatchObject({
    unchanged: 2,
    added: [{ text: 'light' }],
    differing: [],
    filled: [],
  });
});

test.each([
  ['Red Oak', undefined],
  ['OAK red', undefined],
  ['Rcd Oah', undefined],
  ['Oak', undefined],
  ['R. Oak', undefined],
  ['mwl vv', undefined],
  ['', undefined],
  ['Blue Elm', 'Blue Elm'],
  ['BlucElm', 'Blue Elm'],
  ['Grey Oak', 'Grey Oak'],
])('the name "%s" over the number of Red Oak points to %s', (name, other) => {
  const data = mixed();
  const scan = scanPage(data, '10', 1);
  read(data, scan, 'name', name);
  const { papers, pages } = markTest(data);
  expect(papers.find(({ doubt }) => doubt)?.doubt).toBe(other && 'other-name');
  if (!other) return;
  expect(
    likelyOwners(pages[0], data.pupils, () => false)
      .slice(0, 2)
      .map((one) => one.name),
  ).toEqual([other, 'Red Oak']);
  rule(data, { kind: 'owner', scanId: scan.id, owner: { pupilId: data.pupils[0].id } });
  expect(kinds(data)).not.toContain('owner');
});

test('a sheet of only written questions needs no version', () => {
  const data = printed([written('quantity', 1)], [pupil('10')], { versions: 2 });
  scanPage(data, '10', 1);
  expect(markTest(data).papers[0]).toMatchObject({ status: 'marked', points: 0, outOf: 1 });
});
