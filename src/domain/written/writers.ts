import { indexByNumber, knownNumbers, numberKey, type Pupil } from '../pupils';
import type { AnswerPlace, Writer } from './answer';

type Named = Pick<Pupil, 'name' | 'number'>;

/** Without case or accents. Of an email address, the part before @. */
export function nameWords(name: string): string[] {
  const folded = name
    .replace(/@\S+/, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase();
  return folded.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** Without order either, so that "OKELLO, Zoë" is "Zoe Okello". */
export function nameKey(name: string): string {
  return nameWords(name).sort().join(' ');
}

/** One name may be the other without its middle part, or not given at all. */
function couldBeOneName(a: string, b: string): boolean {
  const [shorter, longer] = [nameWords(a), nameWords(b)].sort((x, y) => x.length - y.length);
  return shorter.every((word) => longer.includes(word));
}

/**
 * Gives the one person whom a name and number surely mean. The whole name outweighs a number, which may be
 * mistyped or only count a file's rows. A number holds unless the name beside it is another.
 */
export function personFinder<Person extends Named>(people: Person[]): (said: Named) => Person | undefined {
  const byNumber = indexByNumber(people);
  const byName = new Map<string, Person[]>();
  for (const person of people) {
    const key = nameKey(person.name);
    if (key) byName.set(key, [...(byName.get(key) ?? []), person]);
  }
  return ({ name, number }) => {
    const key = nameKey(name);
    const namesakes = byName.get(key) ?? [];
    if (namesakes.length === 1) return namesakes[0];
    // A number may stand where the name should, alone or as an email address.
    const numberAsName = /^\d+$/.test(key);
    const holders = byNumber.get(numberKey(number || (numberAsName ? key : name))) ?? [];
    const fitting = holders.filter((holder) => !number || numberAsName || couldBeOneName(holder.name, name));
    return fitting.length === 1 ? fitting[0] : undefined;
  };
}

/** Equal for two spellings of one writer. */
export function writerKey(writer: Writer): string {
  return 'pupilId' in writer ? writer.pupilId : `${numberKey(writer.number)}\n${writer.name.toLowerCase()}`;
}

export function placeKey({ questionId, writer }: AnswerPlace): string {
  return `${questionId} ${writerKey(writer)}`;
}

export function asGuest(pupil: Pupil): Named {
  return { name: pupil.name, number: knownNumbers(pupil)[0] ?? '' };
}
