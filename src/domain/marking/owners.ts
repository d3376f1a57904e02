import { readColumns } from '../columns';
import { nameSupport, otherNameFinder } from '../handwriting/names';
import {
  holderFinder,
  indexByNumber,
  knownNumbers,
  numberKey,
  type Pupil,
  type RosterEntry,
} from '../pupils';
import { isCorrected, isDoubtful, lookAlike, marksIn, type Page, type TestData } from './pages';

export type OwnerDoubt =
  | 'no-number'
  | 'unclear'
  | 'incomplete'
  | 'unknown'
  | 'shared'
  | 'renumbered'
  | 'left'
  | 'not-theirs'
  | 'other-name';

/** Whose a page is. Pages with the same `key` make up one paper. */
export interface Identity {
  key: string;
  pupil?: Pupil;
  name: string;
  number: string;
  doubt?: OwnerDoubt;
  /** Whose the page was until the class list changed. */
  formerOwner?: Pupil;
}

export function pupilIdentity(pupil: Pupil): Identity {
  return { key: `pupil ${pupil.id}`, pupil, name: pupil.name, number: knownNumbers(pupil)[0] ?? '' };
}

export function guestKey({ name, number }: RosterEntry): string | undefined {
  if (number) return `number ${numberKey(number)}`;
  return name ? `name ${name.toLowerCase()}` : undefined;
}

function guestIdentity(page: Page, name: string, number: string): Identity {
  return { key: guestKey({ name, number }) ?? `scan ${page.scan.id}`, name, number };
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

/** Gives the teacher's word on whose a page is. It also holds for a later photo of the same piece of paper. */
function choiceFinder(pages: Page[]): (page: Page) => Page['chosenOwner'] {
  const claimOf = (page: Page): string => `${page.scan.seat} ${readColumns(numberColumnsOn(page)).text}`;
  const reassigned = new Map<string, Page[]>();
  for (const page of pages.filter(({ chosenOwner, setAside }) => chosenOwner && !setAside)) {
    const claim = claimOf(page);
    reassigned.set(claim, [...(reassigned.get(claim) ?? []), page]);
  }
  return (page) => {
    const claimsNobody = !page.scan.seat && numberColumnsOn(page).flat().length === 0;
    if (page.chosenOwner !== undefined || claimsNobody) return page.chosenOwner;
    return reassigned
      .get(claimOf(page))
      ?.find((other) => (other.ownerChosenAt ?? '') < page.scan.created && lookAlike(other, page))
      ?.chosenOwner;
  };
}

export function ownerFinder({ test, pupils, leavers }: TestData, pages: Page[]): (page: Page) => Identity {
  const byId = new Map([...pupils, ...leavers].map((pupil) => [pupil.id, pupil]));
  const byNumber = indexByNumber(pupils);
  const holdersOf = holderFinder([...pupils, ...leavers]);
  const namesAnother = otherNameFinder(pupils.map(({ name }) => name));
  const choiceOn = choiceFinder(pages);

  return (page) => {
    const columns = numberColumnsOn(page);
    const { text, wellFormed } = readColumns(columns);
    const doubted = (doubt: OwnerDoubt, formerOwner?: Pupil): Identity => ({
      ...guestIdentity(page, '', ''),
      number: text,
      doubt,
      formerOwner,
    });
    const listed = (pupilId: string): Identity => {
      const pupil = byId.get(pupilId);
      if (!pupil) return doubted('unknown');
      return pupil.deleted ? doubted('left', pupil) : pupilIdentity(pupil);
    };

    const { scan, printing } = page;
    const chosenOwner = choiceOn(page);
    if (chosenOwner === null) return doubted('not-theirs');
    if (chosenOwner && 'pupilId' in chosenOwner) return listed(chosenOwner.pupilId);
    if (chosenOwner) return guestIdentity(page, chosenOwner.name, chosenOwner.number);
    if (scan.seat) return listed(test.seats[scan.seat - 1]);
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
    const holders = holdersOf(text, scan.created);
    if (!pupil && holders.length !== 1) return doubted('unknown');
    if (another) return doubted('shared');
    // A pupil who was removed and typed in again is the same pupil.
    const former = holders.find((other) => other !== pupil && !(other.deleted && other.name === pupil?.name));
    if (former) {
      // Where two had the number at once, the edit that told them apart says whose it is.
      const wasShared =
        holders.includes(pupil) && (pupil.created < scan.created || former.created > scan.created);
      if (!wasShared) return doubted(former.deleted ? 'left' : 'renumbered', former);
    }
    const isShort = columns.some((marks) => marks.length === 0);
    if (isShort && pupils.some((other) => other !== pupil && couldBe(columns, other)))
      return doubted('incomplete');
    const isTeachersWord = printing.numberFields.some((field) => isCorrected(page, field));
    if (page.writtenName && !isTeachersWord && namesAnother(page.writtenName, pupil.name))
      return doubted('other-name');
    return pupilIdentity(pupil);
  };
}

/** The class, likeliest owner of the page first: those with a like name or number, and those still without this page. */
export function likelyOwners(page: Page, pupils: Pupil[], hasThisPage: (pupil: Pupil) => boolean): Pupil[] {
  const columns = numberColumnsOn(page);
  const bubbled = numberKey(readColumns(columns).text);
  const distance = (number: string): number =>
    numberKey(number) === bubbled ? 0 : mismatch(columns, number);
  const unlikeliness = (pupil: Pupil): number =>
    Math.min(2, ...knownNumbers(pupil).map(distance)) +
    (hasThisPage(pupil) ? 2 : 0) -
    5 * nameSupport(page.writtenName ?? '', pupil.name);
  return pupils
    .map((pupil) => ({ pupil, rank: unlikeliness(pupil) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ pupil }) => pupil);
}
