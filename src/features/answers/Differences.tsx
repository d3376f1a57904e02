import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Rewrite } from '../../domain/written/import';
import { Segments } from '../../ui/fields';
import { useShowMore } from '../../ui/ShowMore';
import { excerpt } from '../../ui/wording';

const DIFFERENCES = 3;
const WORDS_BEFORE = 6;

/** Two drafts of an essay may start alike, so each is shown from shortly before they part. */
function fromDifference(text: string, other: string): string {
  const [words, others] = [text, other].map((each) => each.trim().split(/\s+/));
  const differing = words.findIndex((word, at) => word !== others[at]);
  const start = Math.max(0, (differing < 0 ? words.length : differing) - WORDS_BEFORE);
  return (start > 0 ? '…' : '') + excerpt(words.slice(start).join(' '), 200);
}

export function Differences({
  differing,
  sourceOf,
  replaces,
  onChange,
}: {
  differing: Rewrite[];
  /** Names the row or file on that line. */
  sourceOf(line: number): string;
  replaces: boolean;
  onChange(replaces: boolean): void;
}): ReactNode {
  const [shown, showMore] = useShowMore(differing, DIFFERENCES);
  const markCount = differing.filter(({ stored }) => stored.mark).length;
  return (
    <section className="stack tight differences">
      <Segments
        label={t('answers:import.differ', { count: differing.length })}
        hint={markCount > 0 ? t('answers:import.lapse', { count: markCount }) : undefined}
        value={replaces}
        options={[
          { value: false, label: t('answers:import.keep') },
          { value: true, label: t('answers:import.replace') },
        ]}
        onChange={onChange}
      />
      <ul className="stack tight">
        {shown.map(({ stored, text, line }) => (
          <li key={stored.id}>
            <p>{t('answers:import.stored', { text: fromDifference(stored.text, text) })}</p>
            <p>
              {t('answers:import.incoming', {
                text: fromDifference(text, stored.text),
                source: sourceOf(line),
              })}
            </p>
          </li>
        ))}
      </ul>
      {showMore}
    </section>
  );
}
