import { readColumns } from '../columns';
import { indexByNumber, knownNumbers, numberKey, type Pupil } from '../pupils';
import { isDoubtful, marksIn, type Page } from './pages';

export type OwnerDoubt = 'no-number' | 'unclear' | 'incomplete' | 'unknown' | 'shared' | 'not-theirs';

/** Whose a page is. Pages with the same `key` make up one paper. */
export interface Identity {
  key: string;
  pupil?: Pupil;
  name: string;
  number: string;
  doubt?: OwnerDoubt;
}

export function pupilIdentity(pupil: Pupil): Identity {
  return { key: `pupil ${pupil.id}`, pupil, name: pupil.name, number: knownNumbers(pupil)[0] ?? '' };
}

function guestIdentity(page: Page, name: string, number: string): Identity {
  if (number) return { key: `number ${numberKey(number)}`, name, number };
  return { key: name ? `name ${name.toLowerCase()}` : `scan ${page.scan.id}`, name, number };
}

function numberColumnsOn(page: Page): string[][] {
  return page.printing.numberFields.map((field) => marksIn(page, field));
}

/** How many of the columns disagree with a number, an empty column counting as half. */
function mismatch(columns: string[][], number: string): number {
  const characters = number.toUpperCase().padStart(columns.length, '0');
  if (characters.length > columns.length) return columns.length;
  return columns.reduce((sum, marks, index) => {
    if (marks.length === 0) return sum + 0.5;
    return sum + Number(!marks.some((mark) => mark.toUpperCase() === characters[index]));
  }, 0);
}

/** Whether filling in the empty columns could give this pupil's number. */
function couldBe(columns: string[][], pupil: Pupil): boolean {
  const empty = columns.filter((marks) => marks.length === 0).length;
  return knownNumbers(pupil).some((number) => mismatch(columns, number) === empty / 2);
}

export function ownerFinder(pupils: Pupil[], seats: string[]): (page: Page) => Identity {
  const byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  const byNumber = indexByNumber(pupils);

  return (page) => {
    const columns = numberColumnsOn(page);
    const { text, wellFormed } = readColumns(columns);
    const doubted = (doubt: OwnerDoubt): Identity => ({
      ...guestIdentity(page, '', ''),
      number: text,
      doubt,
    });
    const listed = (pupilId: string): Identity => {
      const pupil = byId.get(pupilId);
      return pupil ? pupilIdentity(pupil) : doubted('unknown');
    };

    const { chosenOwner, scan, printing } = page;
    if (chosenOwner === null) return doubted('not-theirs');
    if (chosenOwner && 'pupilId' in chosenOwner) return listed(chosenOwner.pupilId);
    if (chosenOwner) return guestIdentity(page, chosenOwner.name, chosenOwner.number);
    if (scan.seat) return listed(seats[scan.seat - 1]);
    if (!wellFormed || printing.numberFields.some((field) => isDoubtful(page, field)))
      return doubted('unclear');

    if (pupils.length === 0) {
      // A lone page can go by its file's name, but several pages must find each other.
      return text === '' && printing.layout.pages.length > 1
        ? doubted('no-number')
        : guestIdentity(page, '', text);
    }
    if (text === '') return doubted('no-number');
    const [pupil, another] = byNumber.get(numberKey(text)) ?? [];
    if (!pupil) return doubted('unknown');
    if (another) return doubted('shared');
    const isShort = columns.some((marks) => marks.length === 0);
    if (isShort && pupils.some((other) => other !== pupil && couldBe(columns, other)))
      return doubted('incomplete');
    return pupilIdentity(pupil);
  };
}

/** The class, likeliest owner of the page first: those with a like number, and those still without this page. */
export function likelyOwners(page: Page, pupils: Pupil[], hasThisPage: (pupil: Pupil) => boolean): Pupil[] {
  const columns = numberColumnsOn(page);
  const bubbled = numberKey(readColumns(columns).text);
  const distance = (number: string): number =>
    numberKey(number) === bubbled ? 0 : mismatch(columns, number);
  const unlikeliness = (pupil: Pupil): number =>
    Math.min(2, ...knownNumbers(pupil).map(distance)) + (hasThisPage(pupil) ? 2 : 0);
  return pupils
    .map((pupil) => ({ pupil, rank: unlikeliness(pupil) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ pupil }) => pupil);
}
