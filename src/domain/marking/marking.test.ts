import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { currentPrinting } from '../printing';
import { freeNumbers, numberToBubble } from '../pupils';
import { withMarking } from '../questions/question';
import { BUBBLED_TYPES } from '../questions/registry';
import { addScan, printed, pupil, question, rule } from '../testing';
import { keyVersions } from './key-versions';
import { likelyOwners } from './owners';
import { versionBubbles } from './pages';
import { finalScore } from './papers';
import { keepOnly, markTest } from './review';
import { summarise } from './statistics';

fc.configureGlobal({ seed: 1 });
const keyed = (key) => [...key].map((answer) => question(answer));
const kinds = (data) => markTest(data).items.map(({ kind }) => kind);
const scores = (data) => markTest(data).papers.map((paper) => finalScore(paper)?.points ?? paper.status);
const sheetOf = (data) => markTest(data).papers.find(({ pages }) => pages.length > 0);

describe('what is not known is never a zero', () => {
  test.each(['A?', '?', 'AB'])('the reading %s waits for the teacher', (q2) => {
    const data = printed(keyed('AB'));
    const { id } = addScan(data, { id: '001', q1: 'A', q2 });
    expect([kinds(data), scores(data)]).toEqual([['answer'], ['open']]);
    rule(data, { kind: 'marks', scanId: id, fields: { q2: ['B'] } });
    expect([kinds(data), scores(data)]).toEqual([[], [2]]);
  });

  test('a double mark that the teacher keeps is wrong', () => {
    const data = printed(keyed('A'));
    rule(data, { kind: 'marks', scanId: addScan(data, { q1: 'AB' }).id, fields: { q1: ['A', 'B'] } });
    expect(scores(data)).toEqual([0]);
  });

  test('a question without a key holds the score back until it is dropped', () => {
    const data = printed([question('A'), question('')]);
    addScan(data, { q1: 'A', q2: 'B?' });
    rule(data, { kind: 'marks', scanId: data.scans[0].id, fields: { q2: ['B'] } });
    expect([kinds(data), scores(data)]).toEqual([['no-key'], ['open']]);
    data.questions[1].markings.A.dropped = true;
    expect(finalScore(sheetOf(data))).toEqual({ points: 1, percent: 100 });
  });

  test('an absent pupil has no score and is left out of the average', () => {
    const data = printed(keyed('A'), [pupil('01'), pupil('02')]);
    addScan(data, { id: '01', q1: 'A' });
    expect([kinds(data), scores(data)]).toEqual([['no-sheet'], [1, 'no-sheet']]);
    rule(data, { kind: 'absent', pupilId: data.pupils[1].id, absent: true });
    expect([kinds(data), scores(data)]).toEqual([[], [1, 'absent']]);
    expect(summarise(markTest(data).papers)).toMatchObject({ count: 1, mean: 100 });
  });

  test('a missing page is asked for, and joins its paper whenever it comes', () => {
    const data = printed(keyed('A'.repeat(200)));
    expect(data.printings[0].layout.pages).toHaveLength(2);
    const { id } = addScan(data, { id: '007', q200: 'A' }, { page: 2 });
    expect([kinds(data), scores(data)]).toEqual([['missing-page'], ['open']]);
    rule(data, { kind: 'unanswered-page', scanId: id, page: 1 });
    expect(scores(data)).toEqual([1]);
    addScan(data, { id: '007', q1: 'A' });
    expect(scores(data)).toEqual([2]);
  });

  test.each([
    ['', 'open'],
    ['AB', 'open'],
    ['B?', 'open'],
    ['A', 0],
    ['B', 1],
  ])('version %j gives %s', (version, score) => {
    const asked = question('A');
    asked.markings = withMarking(asked, ['B'], { accepted: [['C']] });
    const data = printed([asked], [], { versions: 2 });
    addScan(data, { version, q1: 'C' });
    expect([kinds(data), scores(data)]).toEqual([score === 'open' ? ['version'] : [], [score]]);
  });
});

describe('a test edited after printing', () => {
  test('answers stay with their questions however those are removed, added and reordered', () => {
    const original = keyed('ABCDABCD');
    fc.assert(
      fc.property(fc.shuffledSubarray([...original, ...keyed('AA')], { minLength: 1 }), (questions) => {
        const data = printed(original);
        addScan(data, Object.fromEntries([...'ABCDABCD'].map((answer, index) => [`q${index + 1}`, answer])));
        const paper = sheetOf({ ...data, questions });
        const onPaper = questions.filter((asked) => original.includes(asked)).length;
        expect([paper.points, paper.outOf]).toEqual([onPaper, onPaper]);
      }),
    );
  });

  test('sheets that look the same but hold other questions are told apart', () => {
    const data = printed(keyed('AB'));
    expect(currentPrinting({ ...data, questions: [data.questions[1], question('C')] }).id).not.toBe(
      data.printings[0].id,
    );
  });

  test('a key that the printed bubbles cannot give holds the score back', () => {
    const data = printed([question('A'), question('12', BUBBLED_TYPES.number.initial)]);
    addScan(data, { q1: 'D', 'q2.1': '1' });
    data.questions[0] = {
      ...question('E', { type: 'choice', values: [...'ABCDE'] }),
      id: data.questions[0].id,
    };
    data.questions[1].markings.A.accepted = [['-1']];
    expect(markTest(data).items).toMatchObject([{ kind: 'no-key', questionIndexes: [0, 1] }]);
  });

  test('a sheet can be given a version that was added after it was printed', () => {
    const data = printed(keyed('A'), [], { versions: 2 });
    addScan(data, {});
    data.test.versions = 3;
    const { field, values } = versionBubbles(data.printings[0]);
    rule(data, { kind: 'marks', scanId: data.scans[0].id, fields: { [field]: [values[2]] } });
    expect(sheetOf(data).version).toBe('C');
  });

  test('a question that became true or false does not count on A to D paper', () => {
    const data = printed(keyed('AB'));
    addScan(data, { q1: 'A', q2: 'B' });
    data.questions[1].format = BUBBLED_TYPES['true-false'].initial;
    expect(sheetOf(data).cells.map(({ state }) => state)).toEqual(['right', 'not-asked']);
  });
});

describe('whose sheet it is', () => {
  const roster = [pupil('001'), pupil('7'), pupil('120'), pupil('55'), pupil('055'), pupil('X-9', '108')];
  test.each([
    [{ id: '001' }, 'Pupil 001'],
    [{ id: '007' }, 'Pupil 7'],
    [{ id: '  7' }, 'Pupil 7'],
    [{ id: '108' }, 'Pupil X-9'],
    [{ id: '1  ' }, 'incomplete'],
    [{ id: '0 1' }, 'unclear'],
    [{ id: '001', id3: '1?' }, 'unclear'],
    [{ id: '001', id3: '17' }, 'unclear'],
    [{ id: '999' }, 'unknown'],
    [{ id: '055' }, 'shared'],
    [{ id: '' }, 'no-number'],
  ])('%j is %s', (marks, owner) => {
    const data = printed(keyed('A'), roster);
    addScan(data, marks);
    expect(sheetOf(data).doubt ?? sheetOf(data).name).toBe(owner);
  });

  test('the pupil one digit away is offered first', () => {
    const data = printed(keyed('A'), roster);
    addScan(data, { id: '128' });
    const likely = likelyOwners(markTest(data).pages[0], roster, (other) => other === roster[2]);
    expect(likely[0].name).toBe('Pupil X-9');
  });

  test('one wrong digit, or two swapped, in an assigned number never names another pupil', () => {
    const free = freeNumbers([]);
    const numbers = Array.from({ length: 300 }, () => numberToBubble(pupil('', free.next().value), 4));
    fc.assert(
      fc.property(
        fc.constantFrom(...numbers),
        fc.nat(3),
        fc.nat(3),
        fc.nat(9),
        (number, at, other, digit) => {
          const digits = [...number];
          for (const slip of [
            digits.with(at, String(digit)),
            digits.with(at, digits[other]).with(other, digits[at]),
          ]) {
            expect(slip.join('') === number || !numbers.includes(slip.join(''))).toBe(true);
          }
        },
      ),
      { numRuns: 2000 },
    );
  });

  test('a pre-named sheet goes by its seat, and needs a look once its pupil has left', () => {
    const data = printed(keyed('A'), roster, { preNamed: true, seats: ['gone', roster[2].id] });
    addScan(data, {}, { seat: 2 });
    addScan(data, {}, { seat: 1 });
    const withSheets = markTest(data).papers.filter(({ pages }) => pages.length > 0);
    expect(withSheets.map(({ doubt, name }) => doubt ?? name)).toEqual(['Pupil 120', 'unknown']);
  });

  test('with no class, sheets without a number stand alone', () => {
    const data = printed(keyed('A'));
    addScan(data, { q1: 'A' });
    addScan(data, { q1: 'B' });
    expect([kinds(data), scores(data)]).toEqual([[], [1, 0]]);
  });
});

describe('a second scan', () => {
  test("is not marked over the first, and keeps the teacher's decision", () => {
    const data = printed(keyed('AB'));
    rule(data, {
      kind: 'marks',
      scanId: addScan(data, { id: '001', q1: 'A', q2: 'C?' }).id,
      fields: { q2: ['B'] },
    });
    addScan(data, { id: '001', q1: 'A', q2: 'C' });
    expect([kinds(data), scores(data)]).toEqual([['repeat'], ['open']]);
    const [first, second] = markTest(data).pages;
    rule(data, ...keepOnly(second, first));
    expect([kinds(data), scores(data)]).toEqual([[], [2]]);
  });

  test('goes to the pupil that the teacher chose, not to the absent one whose number it has', () => {
    const data = printed(keyed('AB'), [pupil('01'), pupil('02')]);
    const marks = { id: '02', q1: 'A', q2: 'B' };
    rule(data, { kind: 'owner', scanId: addScan(data, marks).id, owner: { pupilId: data.pupils[0].id } });
    addScan(data, marks);
    expect(scores(data)).toEqual(['open', 'no-sheet']);
    addScan(data, { id: '02', q1: 'A', q2: 'D' });
    expect(scores(data)).toEqual(['open', 1]);
  });

  test('of another piece of paper takes over no decision', () => {
    const data = printed(keyed('AB'));
    rule(data, {
      kind: 'marks',
      scanId: addScan(data, { id: '001', q1: 'A', q2: '?' }).id,
      fields: { q2: ['B'] },
    });
    addScan(data, { id: '001', q1: 'D', q2: 'C' });
    const [first, second] = markTest(data).pages;
    rule(data, ...keepOnly(second, first));
    expect(scores(data)).toEqual([0]);
  });
});

test('whatever is read, every page is in one paper, and a paper is open exactly when the queue has it', () => {
  const mark = fc.constantFrom('A', 'B', '', 'AB', 'A?');
  const sheet = fc.record({
    id: fc.constantFrom('01', '02', '03', '99', '1 ', ''),
    version: mark,
    q1: mark,
    q2: mark,
  });
  fc.assert(
    fc.property(fc.array(sheet, { maxLength: 6 }), (sheets) => {
      const questions = keyed('AB').map((asked) => ({
        ...asked,
        markings: withMarking(asked, ['B'], { accepted: [['B']] }),
      }));
      const data = printed(questions, [pupil('01'), pupil('02'), pupil('03')], { versions: 2 });
      for (const marks of sheets) addScan(data, marks);
      const { papers, items } = markTest(data);
      expect(papers.flatMap(({ pages }) => pages)).toHaveLength(sheets.length);
      for (const paper of papers)
        expect(paper.status === 'open').toBe(items.some((item) => item.paper === paper));
    }),
  );
});

test.each([
  [[''], ['C']],
  [
    ['A', 'B'],
    ['A', 'B'],
  ],
  [['B?'], ['which-version']],
  [
    ['B', ''],
    ['B', 'which-version'],
  ],
  [
    ['', ''],
    ['same-page', 'same-page'],
  ],
])('photos of the key with the versions %j, while C is on screen: %j', (bubbled, outcome) => {
  const data = printed(keyed('A'), [], { versions: 3 });
  for (const version of bubbled) addScan(data, { version });
  expect(keyVersions(markTest(data).pages, 3, 'C').map(({ version, problem }) => version ?? problem)).toEqual(
    outcome,
  );
});

test('marking again from the last result gives what marking afresh gives', () => {
  const mark = fc.constantFrom('A', 'B', '', 'AB', 'A?');
  const step = fc.tuple(fc.nat(6), fc.nat(9), fc.constantFrom('01', '02', '99'), mark);
  fc.assert(
    fc.property(fc.array(step, { maxLength: 20, size: 'max' }), (steps) => {
      const data = printed(keyed('AB'), [pupil('01'), pupil('02')]);
      addScan(data, { id: '01' });
      let marked = markTest(data);
      for (const [kind, at, id, q1] of steps) {
        const scanId = data.scans[at % data.scans.length].id;
        [
          () => addScan(data, { id, q1 }),
          () => rule(data, { kind: 'marks', scanId, fields: { q1: ['A'] } }),
          () => rule(data, { kind: 'set-aside', scanId, setAside: at % 2 === 0 }),
          () => rule(data, { kind: 'owner', scanId, owner: at % 3 ? { pupilId: data.pupils[0].id } : null }),
          () => Object.assign(data, { test: { ...data.test, versions: 1 + (at % 2) } }),
          () => Object.assign(data, { pupils: data.pupils.with(1, { ...data.pupils[1], number: id }) }),
          () => {
            const markings = withMarking(data.questions[0], ['A'], { points: at });
            data.questions = data.questions.with(0, { ...data.questions[0], markings });
          },
        ][kind]();
        marked = markTest(data, marked);
        expect(marked).toEqual(markTest(data));
      }
    }),
  );
});

test('one more photo leaves the marks of the others as they are', () => {
  const data = printed(keyed('AB'));
  addScan(data, { id: '001' });
  const earlier = markTest(data);
  addScan(data, { id: '002' });
  expect(markTest(data, earlier).papers[0].cells).toBe(earlier.papers[0].cells);
});
