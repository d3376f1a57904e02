import type { Comparison } from '../quantities/reasons';
import { matchesOf } from './highlight';
import type { Evidence, Flag } from './suggestion';
import type { Task } from './task';

/** As much of the evidence as feedback needs. It is stored with a marked answer, so that an export reads nothing again. */
export interface Grounds {
  flag?: Flag;
  found: string[];
  missing: string[];
  contradicts: boolean;
  errors: number;
  wrongQuantities?: Comparison[];
}

/** One sentence of feedback. `about` lists key ideas or keywords. */
export interface Remark {
  kind:
    | 'full'
    | 'part'
    | 'none'
    | 'found'
    | 'missing'
    | 'contradicts'
    | 'errors'
    | 'quantity'
    | Exclude<Flag, 'too-long' | 'unread'>;
  about?: string[];
  comparison?: Comparison;
}

const MOST_NAMED = 4;

export function groundsOf(evidence: Evidence): Grounds {
  const { flag, contradicts = false, errors = [] } = evidence;
  const matches = matchesOf(evidence);
  const texts = (wanted: boolean): string[] =>
    matches.filter(({ found }) => found === wanted).map(({ text }) => text);
  const wrong = evidence.quantities?.compared.filter(({ difference }) => difference).slice(0, MOST_NAMED);
  const wrongQuantities = wrong?.length ? wrong : undefined;
  return {
    flag,
    found: texts(true),
    missing: texts(false),
    contradicts,
    errors: errors.length,
    wrongQuantities,
  };
}

function naming(kind: 'found' | 'missing', about: string[]): Remark[] {
  return about.length > 0 ? [{ kind, about: about.slice(0, MOST_NAMED) }] : [];
}

/** The mark is the teacher's word, so evidence against it is left out: full marks lack nothing, and none earn no praise. */
export function remarksOn(points: number, { points: outOf, methods }: Task, grounds?: Grounds): Remark[] {
  const verdict: Remark = { kind: points >= outOf ? 'full' : points > 0 ? 'part' : 'none' };
  if (!grounds) return [verdict];
  const { flag, found, missing, contradicts, errors, wrongQuantities = [] } = grounds;
  if (flag === 'unread') return [verdict];
  if (flag && flag !== 'too-long') return [verdict.kind === 'none' ? { kind: flag } : verdict];
  const praise = contradicts || verdict.kind === 'none' ? [] : naming('found', found);
  if (verdict.kind === 'full') return [verdict, ...praise];
  // Part marks with nothing found were earned in other words, so any of the "missing" may be there.
  const lacking = verdict.kind === 'part' && found.length === 0 ? [] : naming('missing', missing);
  const faults = wrongQuantities.map((comparison): Remark => ({ kind: 'quantity', comparison }));
  if (contradicts && verdict.kind === 'none') faults.push({ kind: 'contradicts' });
  if (errors > methods.allowedErrors) faults.push({ kind: 'errors' });
  return [verdict, ...praise, ...lacking, ...faults];
}
