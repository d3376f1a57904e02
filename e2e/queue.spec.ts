import { photographSomethingElse } from '../bench/simulator';
import type { Photo } from '../src/domain/scan';
import { expect, test } from './fixtures';
import { filled, photo } from './photos';
import { Teacher, upload } from './teacher';

test('bad files are refused with their cause, and the rest of the batch is read', async ({
  teacher,
  page,
}) => {
  await teacher.createTest('Other', 10);
  const other = await teacher.print();
  await teacher.createTest('Quiz', 10);
  await teacher.typeKey('ABCDABCDAB');
  const printout = await teacher.print();
  const fill = filled('001', 'ABCDABCDAA');
  const good = await photo('good.jpg', printout, fill);
  await teacher.scan([good], 1);

  await teacher.scan(
    [
      upload('empty.jpg', ''),
      upload('text.jpg', 'not a picture'),
      upload('notes.jpg', await photographSomethingElse(1)),
      await photo('other.jpg', other, fill),
      await photo('second.jpg', printout, filled('002', 'ABCDABCDAB'), { seed: 2 }),
      await photo('blurred.jpg', printout, fill, { conditions: ['heavy blur'] }),
      await photo('half.jpg', printout, fill, { conditions: ['half a sheet'] }),
      { ...good, name: 'again.jpg' },
    ],
    2,
  );
  await expect(page.locator('.refusals li')).toHaveText([
    /^empty.jpg.*is empty/,
    /^text.jpg.*not a picture/,
    /^notes.jpg.*No answer sheet/,
    /^other.jpg.*another test/,
    /^blurred.jpg.*[Rr]etake/,
    /^half.jpg.*[Rr]etake/,
    /^again.jpg.*read already/,
  ]);
  expect(await teacher.stored('originals')).toEqual([]);
  expect(await teacher.results('Name', 'Number', 'Score')).toEqual([
    ['', '001', '9'],
    ['', '002', '10'],
    ['NOT FINAL. 6 photos have not been read.', '', ''],
  ]);
});

test('the queue can be stopped, survives a reload, and is read once by two tabs', async ({
  teacher,
  page,
  context,
}) => {
  // Holding the reader's turn keeps every photo waiting, however fast the machine is.
  await page.evaluate(
    () => void navigator.locks.request('chalkmark-reading-photos', () => new Promise(() => {})),
  );
  await teacher.press('Try a sample class');
  await teacher.sees('12 to read');
  await teacher.press('Stop');
  await teacher.sees('12 photos are saved but not read yet.');
  await teacher.press('Carry on');
  await teacher.sees('12 to read');
  expect(await teacher.stored('scans')).toEqual([]);

  const second = new Teacher(await context.newPage());
  await second.page.goto(page.url());
  await second.sees('12 to read');
  await teacher.goTo('Classes');
  await page.reload();
  await second.sees(/^\d+ pages? read/);
  await second.page.reload();
  await second.waitForPages(12);
  expect(await teacher.stored('scans')).toHaveLength(12);
  expect(await teacher.stored('photos')).toEqual([]);
});

test('photos can be dropped, or taken with the camera', async ({ teacher, page }) => {
  await teacher.createTest('Quiz', 5);
  await teacher.goTo('Scan');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([], 'dropped.jpg'));
    return transfer;
  });
  await page.getByText('Drop photos').dispatchEvent('drop', { dataTransfer });
  await teacher.sees('dropped.jpg');
  await teacher.press('Use the camera');
  await teacher.press('Take a photo');
  await teacher.sees('Read: 0. Not read: 2.');
});

test('a full disk is named as the cause, and what was saved stays', async ({ teacher, page }) => {
  teacher.expectsFailures = true;
  await teacher.createTest('Quiz', 5);
  await teacher.goTo('Scan');
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...given) {
      if (['originals', 'classes'].includes(this.name)) throw new DOMException('', 'QuotaExceededError');
      return add.apply(this, given);
    };
  });
  await teacher.pick('Choose photos', [upload('photo.jpg', 'bytes')]);
  await teacher.sees('This device is full. Free some space');
  expect(await teacher.stored<Photo>('photos')).toMatchObject([{ cause: 'disk-full' }]);
  await teacher.createClass('Form 1');
  await teacher.sees('the last change was not saved');
  await teacher.goTo('Tests');
  await teacher.sees('Quiz');
});
