import { expect, test } from 'vitest';
import { fileOwners, nameInFile } from './file-owners';

const CLASS = [
  ['Red Oak', '007'],
  ['Blue Elm', '12'],
  ['Blue Elm', '13'],
  ['Red Tall Oak', '14'],
  ['Café O’Pine', 'S/24/3'],
  ['Grey McFir', '16'],
  ['Ash', '17'],
].map(([name, number]) => ({ name, number }));

test.each([
  ['Red Oak.docx', '007', 'sure'],
  ['OAK, Red.txt', '007', 'sure'],
  ['03_red_oak_essay_final (1).docx', '007', 'sure'],
  ['RedOak2.txt', '007', 'sure'],
  ['oakred_8812_my-village.docx', '007', 'sure'],
  ['Red Oak’s essay.docx', '007', 'sure'],
  ['Red Tall Oak.docx', '14', 'sure'],
  ['cafe_o_pine.txt', 'S/24/3', 'sure'],
  ['Grey McFir.txt', '16', 'sure'],
  ['Class/Grey McFir_4411_assignsubmission_file_/essay 12.docx', '16', 'sure'],
  ['Grey McFir/essay.docx', undefined, 'none'],
  ['Blue Elm.docx', undefined, 'several'],
  ['Blue Elm (2).docx', undefined, 'several'],
  ['013 Blue Elm.docx', '13', 'likely'],
  ['Red Oak and Grey McFir.docx', undefined, 'several'],
  ['Grey.txt', '16', 'likely'],
  ['Oak.txt', undefined, 'several'],
  ['7.txt', '007', 'likely'],
  ['S-24-3.txt', 'S/24/3', 'likely'],
  ['Green Ash.txt', '17', 'likely'],
  ['Green McFir.txt', undefined, 'none'],
  ['Green Yew 12.txt', undefined, 'none'],
  ['essay.txt', undefined, 'none'],
])('%s', (path, number, fit) => {
  const [found] = fileOwners([path], CLASS);
  expect([found.owner?.number, found.fit]).toEqual([number, fit]);
});

test('a word that most files have is no part of a name', () => {
  const paths = ['Village Grey.txt', 'Village Ash.txt', 'Village 14.txt'];
  expect(fileOwners(paths, CLASS).map(({ owner }) => owner?.number)).toEqual(['16', '17', '14']);
});

test('a writer who is on no list is named after the file, or else its folder', () => {
  const paths = ['Red_Oak - essay (1).docx', 'Class/Blue Elm/Essay.txt', 'essay.txt'];
  expect(paths.map(nameInFile)).toEqual(['Red Oak', 'Blue Elm', 'essay.txt']);
});
