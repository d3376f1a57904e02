import type { Stamp, StoredRecord } from './record';
import { SHEET_LIMITS } from './sheet/spec';

export const MAX_PUPILS = 2000;

export interface SchoolClass extends StoredRecord {
  name: string;
}

export interface Pupil extends StoredRecord {
  classId: string;
  name: string;
  /** The school's own number, as given: it may be empty, long, or hold letters. */
  number: string;
  /** Given when `number` cannot be bubbled, and then kept, since it may be on paper already. */
  assignedNumber?: string;
  /** What `number` was before, oldest first, so that a sheet read then does not pass to its next holder. */
  formerNumbers?: { number: string; since: Stamp }[];
}

export type RosterEntry = Pick<Pupil, 'name' | 'number'>;

type Numbered = Pick<Pupil, 'number' | 'assignedNumber'>;

export function canBeBubbled(number: string): boolean {
  return /^\d+$/.test(number) && number.length <= SHEET_LIMITS.idDigits;
}

/** Equal for two spellings of one number, such as 007 and 7. */
export function numberKey(number: string): string {
  return number.toUpperCase().replace(/^0+(?=.)/, '');
}

/** Every number by which a sheet may name this pupil. */
export function knownNumbers({ number, assignedNumber }: Numbered): string[] {
  return [number, assignedNumber ?? ''].filter(Boolean);
}

export function numberHistory({
  formerNumbers = [],
  number,
  changed,
  created,
}: Pupil): { number: string; since: Stamp }[] {
  return [...formerNumbers, { number, since: changed.number ?? created }];
}

/** Gives the pupils who had a number at an earlier time. One who joined later counts with their first number. */
export function holderFinder(everyone: Pupil[]): (number: string, time: Stamp) => Pupil[] {
  const index = indexByNumber(
    everyone.flatMap((pupil) =>
      numberHistory(pupil).map(({ number, since }, at, history) => ({
        pupil,
        number,
        assignedNumber: pupil.assignedNumber,
        since: at === 0 ? '' : since,
        until: history[at + 1]?.since ?? (pupil.deleted ? pupil.changed.deleted : undefined),
      })),
    ),
  );
  return (number, time) =>
    (index.get(numberKey(number)) ?? [])
      .filter(({ since, until }) => since <= time && (until === undefined || time < until))
      .map(({ pupil }) => pupil);
}

function ownNumber({ number, assignedNumber }: Numbered): string {
  return canBeBubbled(number) ? number : (assignedNumber ?? '');
}

/** How many columns a sheet needs for this class's numbers. */
export function numberColumns(pupils: Numbered[]): number {
  return Math.max(2, ...pupils.map((pupil) => ownNumber(pupil).length));
}

/** What the pupil is told to bubble: one digit for every column. */
export function numberToBubble(pupil: Numbered, columns: number): string {
  return ownNumber(pupil).padStart(columns, '0');
}

/** The pupils whose number another pupil has too. */
export function sharingANumber<T extends Numbered>(pupils: T[]): Set<T> {
  return new Set([...indexByNumber(pupils).values()].filter((owners) => owners.length > 1).flat());
}

export function indexByNumber<T extends Numbered>(pupils: T[]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const pupil of pupils) {
    for (const key of new Set(knownNumbers(pupil).map(numberKey))) {
      index.set(key, [...(index.get(key) ?? []), pupil]);
    }
  }
  return index;
}

/** Weights 1, 2, 3… modulo 11 notice any one wrong digit and any two swapped. Null where the check is 10. */
function withCheckDigit(serial: number): string | null {
  const digits = [...String(serial)].map(Number);
  const weighted = digits.reverse().reduce((sum, digit, place) => sum + digit * (place + 2), 0);
  const check = (11 - (weighted % 11)) % 11;
  return check === 10 ? null : `${serial}${check}`;
}

/** Numbers with a check digit that none of `taken` has. */
export function* freeNumbers(taken: Numbered[]): Generator<string, never> {
  const used = indexByNumber(taken);
  for (let serial = 10; ; serial++) {
    const number = withCheckDigit(serial);
    if (number && !used.has(number)) yield number;
  }
}
