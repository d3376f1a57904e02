import i18next, { t } from 'i18next';
import type { Cell, Paper } from '../domain/marking/papers';
import type { PackName } from '../domain/packs/manifest';
import { roundPoints } from '../domain/questions/question';
import type { Answer } from '../domain/questions/question-type';

export const TABLE_FILES = '.csv,.tsv,.txt,.xlsx,.xls,.ods';

export function testTitle({ title }: { title: string }): string {
  return title.trim() || t('common:untitledTest');
}

export function className({ name }: { name: string }): string {
  return name.trim() || t('common:untitledClass');
}

/** A pupil's name, or else their number, or else the photo's name. */
export function paperName({ name, number, doubt, pages }: Paper): string {
  if (name) return name;
  return number && !doubt ? t('common:pupilNumbered', { number }) : (pages[0]?.scan.fileName ?? '');
}

export function answerText(answer: Answer): string {
  return answer.join(answer.some((value) => value.length > 1) ? ' + ' : '');
}

/** An answer that is not known for sure is its best guess, if any, and a question mark. */
export function cellText({ answer, doubt, state }: Cell): string {
  const isUnsure = doubt !== undefined || (state === 'waiting' && !answer);
  return answerText(answer ?? []) + (isUnsure ? '?' : '');
}

export function acceptedText(accepted: Answer[]): string {
  return accepted.map(answerText).join(' / ');
}

export function pointsText(points: number): string {
  return roundPoints(points).toLocaleString(i18next.language);
}

export function scoreText({ points, outOf }: Paper): string {
  return t('common:score', { points: pointsText(points), outOf: pointsText(outOf) });
}

export function percentText(percent: number): string {
  return t('common:percent', { percent: Math.round(percent) });
}

/** The start of a text that may be pages long. */
export function excerpt(text: string, length = 60): string {
  const letters = [...text.slice(0, 2 * length + 2)];
  return letters.length > length ? `${letters.slice(0, length).join('').trimEnd()}…` : text;
}

/** The first few of a list that may be long. */
export function someOf(items: string[], shown = 8): string {
  const first = items.slice(0, shown).join(', ');
  return items.length > shown ? t('common:andMore', { first, count: items.length - shown }) : first;
}

export function megabytesText(bytes: number): string {
  return t('common:megabytes', { size: Math.max(1, Math.round(bytes / 1e6)) });
}

export function packTitle(name: PackName): string {
  return t(`packs:about.${name}.title`);
}
