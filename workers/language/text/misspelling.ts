import { distance } from 'fastest-levenshtein';
import { isEnglishWord } from './vocabulary';
import type { Word } from './words';

/** Parts that tell one term from its neighbour. Two words that differ in one of these are two terms. */
const CONTRASTS = [
  /^(hypo|hyper|iso)/,
  /^(endo|exo|ecto|meso)/,
  /^(inter|intra|extra)/,
  /^(micro|macro)/,
  /^(homo|hetero)/,
  /^(ab|ad)(?=sor|duc)/,
  /^(af|ef)(?=fer)/,
  /^(in|ex|de|im|em|re)(?=[^aeiou])/,
  /^(mit|mei|mio)/,
  /^(pro|meta|ana|telo|eu|cata)/,
  /^(meth|eth|prop|but|pent|hex|hept|oct)/,
  /^(mono|di|bi|tri|poly)/,
  /^ur(eter|ethr)/,
  /^il(eum|ium)/,
  /^gl(ycogen|ucagon)/,
  /^thy(mine|amine)|^thi(amine)/,
  /^sta?la[cg]?(t|m)/,
  /^chrom(atid|atin)/,
  /^centr(omer|osom|iol)/,
  /^(ir|ic)eland/,
  /^austr(ia|alia)/,
  /^slov(ak|en)/,
  /(ide|ite|ate|ine)s?$/,
  /(ane|ene|yne|ol|al|one)s?$/,
  /(ose|ase)s?$/,
  /(ic|ous)$/,
  /(or|ion|ance)s?$/,
  /(plast|phyll|plasm)s?$/,
  /(tro)p(h)?(ic|y)$/,
];
const NEGATING_PREFIX = /^(a|an|un|in|im|ir|il|non|de|dis|anti)$/;

function areContrasted(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (long.endsWith(short) && NEGATING_PREFIX.test(long.slice(0, -short.length))) return true;
  return CONTRASTS.some((contrast) => {
    const [inA, inB] = [a, b].map((text) => contrast.exec(text)?.slice(1).join());
    return inA !== undefined && inB !== undefined && inA !== inB;
  });
}

/** Undoes the slips that keep a word's sound. */
const sound = (text: string): string =>
  text
    .replaceAll('ph', 'f')
    .replace(/sh[aeiou]n$/, 'tion')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/ck|ch(?=[lr])|c(?!h)/g, 'k')
    .replaceAll('y', 'i')
    .replace(/(.)\1+/g, '$1');

const consonantsOf = (text: string): string => text.replace(/[aeiou]/g, '');
const lettersOf = (text: string): string => [...text].sort().join('');
/** Letters side by side here are neighbours on a keyboard, or alike to the eye or ear. */
const MISTAKABLE = 'qwertyuiop asdfghjkl zxcvbnm pbdt fv gj';

/** Any other change of consonant more likely makes another term: "nucleotide", "nucleoside". */
function isSlipOfOneLetter(a: string, b: string): boolean {
  if (distance(a, b) !== 1) return false;
  if (a.length !== b.length) return true;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return MISTAKABLE.includes(a[at] + b[at]) || MISTAKABLE.includes(b[at] + a[at]);
}

/** `length` is that of the term, since a longer one leaves room for more slips. */
function isNear(written: string, meant: string, length: number): boolean {
  const edits = distance(written, meant);
  if (edits === 0 || (edits === 2 && lettersOf(written) === lettersOf(meant))) return true;
  if (length < 5) return false;
  const [a, b] = [consonantsOf(written), consonantsOf(meant)];
  if (a === b) return edits <= (length < 8 ? 1 : length < 11 ? 2 : 3);
  return isSlipOfOneLetter(written, meant) || (length >= 11 && edits === 2 && isSlipOfOneLetter(a, b));
}

/** Edits from `written` to `term`, or Infinity where it is no misspelling of it. */
function slips(written: Word, term: Word): number {
  const { length } = term.text;
  if (length < 4 || Math.abs(written.text.length - length) > 4) return Infinity;
  const edits = distance(written.text, term.text);
  if (edits > 5) return Infinity;
  const [heard, meant] = [sound(written.text), sound(term.text)];
  if (heard[0] !== meant[0] || areContrasted(written.text, term.text)) return Infinity;
  const isClose =
    isNear(written.text, term.text, length) ||
    isNear(heard, meant, length) ||
    (length >= 7 && isNear(sound(written.stem), sound(term.stem), term.stem.length));
  return isClose ? edits : Infinity;
}

const isSpelled = ({ text }: Word): boolean => /^\p{L}{3,}$/u.test(text) && !/^[ivxlcdm]+$/.test(text);

/** Gives a misspelt word the text and stem of the nearest term. A real word or a number is left as it is. */
export function speller(terms: Word[]): (word: Word) => Word {
  const stems = new Set(terms.map((term) => term.stem));
  const candidates = [...new Map(terms.filter(isSpelled).map((term) => [term.text, term])).values()];
  return (word) => {
    if (stems.has(word.stem) || !isSpelled(word) || isEnglishWord(word.text)) return word;
    let [nearest, fewest] = [word, Infinity];
    for (const term of candidates) {
      const edits = slips(word, term);
      if (edits < fewest) [nearest, fewest] = [term, edits];
    }
    return { ...word, text: nearest.text, stem: nearest.stem };
  };
}
