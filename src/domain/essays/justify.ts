// Words about an essay. This takes a mark and gives none back, so it cannot change one.
import type { EssayFlag, EssayReading, Observation, Slip } from './reading';
import { type Scale, TRAITS } from './task';

export type Reason = Omit<Observation, 'section' | 'weight'>;
export type Justification = Record<Observation['section'], Reason[]>;

/** The mark that stands, the teacher's or the suggested one, and the suggestion's flag. */
export interface Verdict {
  mark: number;
  scale: Scale;
  flag?: EssayFlag;
}

/** With these there is no essay of the pupil's own to speak of. */
const NOTHING_TO_READ: EssayFlag[] = [
  'blank',
  'too-short',
  'other-language',
  'gibberish',
  'copied-prompt',
  'shuffled-words',
];
const ABOUT_RELEVANCE: EssayFlag[] = ['off-topic', 'copied-prompt'];
const GOOD_SHARE = 0.6;
const POOR_SHARE = 0.35;
const SHORT_ESSAY = 150;
/** In bands. */
const CLEAR_GAP = 0.25;
const MOST_QUOTED = 3;

export const quoted = (texts: string[]): string =>
  [...new Set(texts)]
    .slice(0, MOST_QUOTED)
    .map((text) => `“${text}”`)
    .join(', ');

function aboutSlips({ text, words, slips }: EssayReading): Observation[] {
  const written = ({ start, end }: Slip): string => text.slice(start, end);
  const isCapital = (slip: Slip): boolean =>
    slip.kind === 'grammar' && slip.meant?.toLowerCase() === written(slip).toLowerCase();
  const remark = (kind: string, some: Slip[], fewest: number): Observation[] => {
    const spans = some.map(({ start, end }) => ({ start, end }));
    const values = { times: some.length, words: quoted(some.map(written)) };
    const weight = Math.min(0.85, 0.35 + (15 * some.length) / words);
    return some.length >= fewest
      ? [{ kind, section: 'improvements', trait: 'conventions', spans, values, weight }]
      : [];
  };
  const isClean = words >= SHORT_ESSAY && slips.length === 0;
  const clean: Observation = {
    kind: 'clean',
    section: 'strengths',
    trait: 'conventions',
    spans: [],
    values: { length: words },
    weight: 0.42,
  };
  return [
    ...remark(
      'spelling',
      slips.filter(({ kind }) => kind === 'spelling'),
      2,
    ),
    ...remark('capitals', slips.filter(isCapital), 2),
    ...remark(
      'grammar',
      slips.filter((slip) => slip.kind === 'grammar' && !isCapital(slip)),
      3,
    ),
    ...(isClean ? [clean] : []),
  ];
}

/** For when the text itself gives little to point at. Without the pack the traits are all equal, and nothing is said. */
function aboutTraits({ bands }: EssayReading): Observation[] {
  if (!bands) return [];
  const ranked = TRAITS.toSorted((a, b) => bands[a] - bands[b]);
  const [weakest, strongest] = [ranked[0], ranked[ranked.length - 1]];
  if (bands[strongest] - bands[weakest] < CLEAR_GAP) return [];
  return [
    {
      kind: `strongest-${strongest}`,
      section: 'strengths',
      trait: strongest,
      spans: [],
      values: {},
      weight: 0,
    },
    { kind: `weakest-${weakest}`, section: 'improvements', trait: weakest, spans: [], values: {}, weight: 0 },
  ];
}

/** The weightiest, one a trait before any trait's second. */
function chosen(observations: Observation[], most: number): Reason[] {
  const ranked = observations
    .toSorted((a, b) => b.weight - a.weight)
    .filter(({ weight }, at) => weight > 0 || at === 0);
  const isFirst = ({ trait }: Observation, at: number): boolean =>
    ranked.findIndex((other) => other.trait === trait) === at;
  return [...ranked.filter(isFirst), ...ranked.filter((each, at) => !isFirst(each, at))]
    .slice(0, most)
    .map(({ kind, trait, spans, values }) => ({ kind, trait, spans, values }));
}

/** The mark is the teacher's word: a good one overrules a flag, and the mark sets how much is praised and how much asked. */
export function justify(reading: EssayReading, { mark, scale, flag: raised }: Verdict): Justification {
  const share = (mark - scale.min) / (scale.max - scale.min);
  const flag = share >= GOOD_SHARE || raised === 'too-long' || raised === 'unread' ? undefined : raised;
  const said: Justification = { strengths: [], improvements: [], relevance: [] };
  if (flag) {
    const spans = NOTHING_TO_READ.includes(flag) ? [] : reading.flagged;
    said[ABOUT_RELEVANCE.includes(flag) ? 'relevance' : 'improvements'].push({
      kind: flag,
      spans,
      values: {},
    });
    if (NOTHING_TO_READ.includes(flag)) return said;
  }

  const all = [...reading.observations, ...aboutSlips(reading), ...aboutTraits(reading)];
  if (reading.words > 0 && reading.words < SHORT_ESSAY && share < GOOD_SHARE) {
    const values = { length: reading.words };
    all.push({ kind: 'short', section: 'improvements', trait: 'content', spans: [], values, weight: 0.8 });
  }
  const most: Record<Observation['section'], number> = {
    strengths: share >= GOOD_SHARE ? 3 : share >= POOR_SHARE ? 2 : 1,
    improvements: share >= 1 ? 1 : share >= GOOD_SHARE ? 2 : 3,
    relevance: 1,
  };
  const under = (section: Observation['section']): Reason[] => [
    ...said[section],
    ...chosen(
      all.filter((each) => each.section === section),
      most[section] - said[section].length,
    ),
  ];
  return {
    strengths: under('strengths'),
    improvements: under('improvements'),
    relevance: under('relevance'),
  };
}
