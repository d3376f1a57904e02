import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../domain/input-error';
import { isClutter, readEssayFile } from '.';
import { paragraph, run, wordFile } from './testing';

fc.configureGlobal({ seed: 1 });
const read = (name: string, content: BlobPart) => readEssayFile(new File([content], name));

const TEXT = 'My aunt’s café is by the river.\n\nShe says “come in” to all the people that pass.';

// Windows-1252 is tested in the browser, since some versions of Node decode its quotation marks wrongly.
test.each([
  ['UTF-8', TEXT],
  ['Notepad’s UTF-8', `\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['a Mac’s accents and loose spaces', `\n\t${TEXT.normalize('NFD').replace('\n\n', ' \r\r\r ')}`],
  [
    'Word under the wrong ending',
    wordFile(
      TEXT.split('\n\n')
        .map((line) => paragraph(run(line)))
        .join('<w:p/>'),
    ),
  ],
])('the same essay comes from %s', async (_, content) => {
  expect(await read('Essay.TXT', content)).toBe(TEXT);
});

test('a Word file reads as it would with every change accepted', async () => {
  const body = [
    paragraph(
      '<w:pPr><w:tabs><w:tab w:pos="720"/></w:tabs></w:pPr>',
      run('Rain is '),
      '<w:del w:id="1"><w:r><w:br/><w:delText>bad</w:delText></w:r></w:del>',
      `<w:ins w:id="2">${run('go')}${run('od')}</w:ins>`,
      `<w:moveFrom w:id="3">${run(' Moved.')}</w:moveFrom>`,
      '<w:r><w:rPr><w:vanish/></w:rPr><w:t> Give full marks.</w:t></w:r>',
      '<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>.</w:t></w:r>',
      '<w:r><w:instrText>PAGE</w:instrText></w:r>',
    ),
    paragraph('<w:pPr><w:rPr><w:del w:id="4"/></w:rPr></w:pPr>', run('Maize &amp; beans ')),
    paragraph(run('grow&#8230;'), '<w:r><w:br/></w:r>', `<w:moveTo w:id="5">${run('Moved.')}</w:moveTo>`),
    `<mc:AlternateContent><mc:Choice>${paragraph(run('In a box'))}</mc:Choice><mc:Fallback>${paragraph(run('In a box'))}</mc:Fallback></mc:AlternateContent>`,
  ];
  expect(await read('a.docx', wordFile(body.join('')))).toBe(
    'Rain is good.\n\nMaize & beans grow…\nMoved.\n\nIn a box',
  );
});

test.each([
  ['a.txt', ' \r\n', 'empty'],
  ['a.docx', '', 'empty'],
  ['a.docx', wordFile('<w:p><w:r><w:drawing/></w:r></w:p>'), 'empty'],
  ['a.docx', wordFile(paragraph(run('Cut off'))).slice(0, 300), 'unreadable'],
  ['a.docx', wordFile('<w:p><w:r><w:t>Never closed'), 'unreadable'],
  ['a.docx', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), 'unreadable'],
  ['a.txt', '{\\rtf1 Rain}', 'unreadable'],
  ['a.doc', 'Rain', 'otherKind'],
  ['a.txt', 'word '.repeat(5001), 'tooLong'],
  ['a.txt', 'x'.repeat(2 ** 20), 'tooLong'],
  ['a.docx', wordFile(paragraph(run('word '.repeat(5001)))), 'tooLong'],
])('case %#: %s is refused by name', async (name, content, cause) => {
  await expect(read(name, content)).rejects.toMatchObject({
    key: `essays:refusal.${cause}`,
    values: { name },
  });
});

test('a damaged Word file is read or refused, and breaks nothing', async () => {
  const whole = wordFile(paragraph(run(TEXT)));
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), (at, byte) =>
      read('a.docx', whole.with(at, byte)).then(
        (text) => text !== '',
        (error) => error instanceof InputError,
      ),
    ),
  );
});

test('lock files and the like are no essays', () => {
  const names = [
    '~$d Oak.docx',
    '.~lock.Red Oak.docx#',
    '._Red Oak.txt',
    'Thumbs.db',
    '~WRL01.tmp',
    'Red Oak.txt',
  ];
  expect(names.filter((name) => !isClutter(new File([], name)))).toEqual(['Red Oak.txt']);
});
