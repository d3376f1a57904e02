// Whose essay a file is, from its name.
import { knownNumbers, numberKey, type Pupil } from '../pupils';
import { nameWords } from './writers';

type Person = Pick<Pupil, 'name' | 'number' | 'assignedNumber'>;

/** `likely` rests on part of a name or on a number. With `several` the name fits more than one, and there is no owner. */
export interface Ownership<Owner> {
  owner?: Owner;
  fit: 'sure' | 'likely' | 'several' | 'none';
}

/** Words of a file's name that say nothing of whose it is. */
const FILLER = /^(essays?|compositions?|homework|assignment|final|draft|copy|docx?|txt|by)$/i;
/** So many words of a file's name may be one word of a pupil's, as in McDonald or O_Brien. */
const LONGEST_RUN = 4;

/** Without its ending, or the "(1)" of a second download. */
function stemOf(name: string): string {
  return name.replace(/(\.(docx|txt))+$/i, '').replace(/\(\d\)/g, ' ');
}

function wordsOf(name: string): string[] {
  return nameWords(name).map((word) => (/^\d/.test(word) ? numberKey(word) : word));
}

function fileWords(name: string): string[] {
  return wordsOf(
    stemOf(name)
      .replace(/['’]s(?!\p{L})/gu, '')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'),
  );
}

/** What to call the writer of a file who is on no list. */
export function nameInFile(path: string): string {
  const parts = path.split('/');
  const named = (part = ''): string =>
    stemOf(part)
      .split(/[\s_]+/)
      .filter((word) => /[\p{L}\p{N}]/u.test(word) && !FILLER.test(word))
      .join(' ');
  return named(parts.at(-1)) || named(parts.slice(1).at(-2)) || (parts.at(-1) as string);
}

/** Each word, and each few neighbours run together, with the places that they take. */
function runsOf(words: string[]): Map<string, number[]> {
  const runs = new Map<string, number[]>();
  for (let length = LONGEST_RUN; length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const run = words.slice(start, start + length);
      if (length === 1 || !/\d/.test(run.join('')))
        runs.set(
          run.join(''),
          run.map((_, at) => start + at),
        );
    }
  }
  return runs;
}

/** A path is the file's name, after any folders. A pupil's own folder names a file that does not name them. */
export function fileOwners<Owner extends Person>(paths: string[], people: Owner[]): Ownership<Owner>[] {
  const known = people.map((owner) => {
    const words = wordsOf(owner.name);
    const joined = words.map((_, turn) => [...words.slice(turn), ...words.slice(0, turn)].join(''));
    return { owner, words, joined, numbers: knownNumbers(owner).map((number) => wordsOf(number).join(' ')) };
  });
  type Known = (typeof known)[number];
  const classWords = new Set(known.flatMap(({ words }) => words));

  const counts = new Map<string, number>();
  for (const path of paths) {
    for (const word of new Set(fileWords(path.split('/').at(-1) as string)))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const isCommon = (word: string): boolean => (counts.get(word) ?? 0) > Math.max(2, paths.length / 2);
  const couldBeAName = (word: string): boolean =>
    !/^\d/.test(word) && (classWords.has(word) || !(FILLER.test(word) || isCommon(word)));

  function ownerOf(name: string): Ownership<Owner> {
    const words = fileWords(name);
    const runs = runsOf(words);
    const line = ` ${words.join(' ')} `;
    const numberIn = ({ numbers }: Known): string | undefined =>
      numbers.find((number) => number && line.includes(` ${number} `));
    function likely(candidates: Known[]): Ownership<Owner> {
      const left = candidates.length > 1 ? candidates.filter(numberIn) : candidates;
      if (left.length === 1) return { owner: left[0].owner, fit: 'likely' };
      return { fit: candidates.length > 0 ? 'several' : 'none' };
    }

    const whole = known.flatMap((person) => {
      const spelling = person.words.every((word) => runs.has(word))
        ? person.words
        : person.joined.filter((joined) => runs.has(joined));
      const places = new Set(spelling.flatMap((word) => runs.get(word) ?? []));
      return places.size > 0 ? { ...person, places } : [];
    });
    // "Mary Akello" gives way to "Mary Jane Akello".
    const fullest = whole.filter(
      ({ places }) =>
        !whole.some(
          (other) => other.places.size > places.size && [...places].every((at) => other.places.has(at)),
        ),
    );
    if (fullest.length === 1) {
      const [{ owner, places, words: own }] = fullest;
      const rest = words.filter((word, at) => !places.has(at) && couldBeAName(word));
      const isSure = rest.length === 0 || (own.length > 1 && !rest.some((word) => classWords.has(word)));
      return { owner, fit: isSure ? 'sure' : 'likely' };
    }
    if (fullest.length > 1) return likely(fullest);

    const said = words.filter(couldBeAName);
    return likely(
      known.filter((person) => {
        const number = numberIn(person)?.split(' ');
        const isTheirs = (word: string): boolean => person.words.includes(word) || !!number?.includes(word);
        return said.every(isTheirs) && (said.length > 0 || number);
      }),
    );
  }

  return paths.map((path) => {
    const [name, folder] = path.split('/').reverse();
    const byName = ownerOf(name);
    // The outermost folder is the one that the teacher chose, and holds everyone's.
    const byFolder = byName.fit !== 'sure' && path.split('/').length > 2 ? ownerOf(folder) : undefined;
    return byFolder && (byFolder.fit === 'sure' || byName.fit === 'none') ? byFolder : byName;
  });
}
