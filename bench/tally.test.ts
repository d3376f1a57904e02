import { expect, it } from 'vitest';
import { tally } from './tally';

const truth = { id1: '7', q1: 'A', q2: '', q3: '?' };
const trial = (line, seat) => ({
  truth,
  seat,
  line: { status: 'read', fields: truth, doubtful: [], ...line },
});

it('counts a wrong field as silent only when it is not doubtful', () => {
  const trials = [
    trial({ fields: { ...truth, q3: 'B' }, doubtful: ['q3'] }),
    trial({ fields: { ...truth, id1: '1' }, doubtful: ['id1', 'q1'] }),
    trial({ fields: { id1: '1', q1: 'A' } }),
    trial({ status: 'refused', fields: {} }),
    trial({ seat: 2 }, 3),
  ];
  expect(tally(trials)).toEqual({
    pictures: 5,
    read: 4,
    fields: 12,
    right: 9,
    sureWrong: 2,
    doubtful: 2,
    silentlyWrongPictures: 1,
    wrongPupils: 2,
  });
});
