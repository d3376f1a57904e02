import './results.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { type ReactNode, useState } from 'react';
import { hasWork } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import { percentRight, summarise } from '../../domain/marking/statistics';
import { isAllWritten, questionLabel, type Version } from '../../domain/questions/question';
import { versionsOf } from '../../domain/test';
import { photosOf } from '../../storage/photos';
import { LinkButton } from '../../ui/Button';
import { plainOptions, Segments } from '../../ui/fields';
import { NothingScanned } from '../../ui/NothingScanned';
import { Notice } from '../../ui/Notice';
import { stepPath } from '../../ui/paths';
import { Export } from './Export';
import { reservations } from './export-rows';
import { Overview } from './Overview';
import { ResultsTable } from './ResultsTable';

const HARDEST = 4;

export function ResultsScreen({ marked }: { marked: MarkedTest }): ReactNode {
  const { test, questions, items } = marked;
  const photos = useLiveQuery(() => photosOf(test.id), [test.id]);
  const [chosen, choose] = useState<Version | ''>('');
  if (!photos) return null;
  if (!marked.papers.some(hasWork)) return <NothingScanned marked={marked} text={t('results:empty')} />;

  // Question 7 is another question in each version, so questions are compared within one only.
  const version = test.versions === 1 || isAllWritten(questions) ? 'A' : chosen || null;
  const papers = chosen ? marked.papers.filter((paper) => paper.version === chosen) : marked.papers;
  const summary = summarise(papers);
  const hardest = (version ? questions : [])
    .map((question, index) => ({
      label: questionLabel(question, index),
      percent: percentRight(papers, index) ?? 100,
    }))
    .filter(({ percent }) => percent < 100)
    .sort((a, b) => a.percent - b.percent)
    .slice(0, HARDEST);
  const open = reservations(marked, photos);
  const shortOfQuestions = papers.filter(({ cells }) =>
    cells.some(({ state }) => state === 'not-asked'),
  ).length;
  const next = items.length > 0 ? 'mark' : 'scan';

  return (
    <div className="stack">
      <div className="row spread">
        <h2>{t('results:title', { count: summary?.count ?? 0 })}</h2>
        <Export marked={marked} photos={photos} />
      </div>
      {open.length > 0 && (
        <Notice tone="look" text={t('results:open.notice', { reasons: open.join(' ') })}>
          <LinkButton to={stepPath(test.id, next)}>{t(`results:open.${next}`)}</LinkButton>
        </Notice>
      )}
      {shortOfQuestions > 0 && <Notice text={t('results:shortOfQuestions', { count: shortOfQuestions })} />}
      {test.versions > 1 && !isAllWritten(questions) && (
        <Segments<Version | ''>
          label={t('common:version')}
          value={chosen}
          options={[{ value: '', label: t('results:allVersions') }, ...plainOptions(versionsOf(test))]}
          onChange={choose}
        />
      )}
      {summary && <Overview summary={summary} hardest={hardest} />}
      <ResultsTable marked={marked} papers={papers} version={version} />
    </div>
  );
}
