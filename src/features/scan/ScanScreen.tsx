import './scan.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { ArrowRight, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { isUnread } from '../../domain/handwriting/trust';
import type { Page } from '../../domain/marking/pages';
import type { Paper } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import type { Photo } from '../../domain/scan';
import { usePack } from '../../engines/packs';
import { warmUpVision } from '../../engines/vision';
import { decide } from '../../storage/changes';
import { isQueued, photosOf, setPhotoState, stopPhotos } from '../../storage/photos';
import { Button, IconButton, LinkButton } from '../../ui/Button';
import { Deleted } from '../../ui/Deleted';
import { Notice } from '../../ui/Notice';
import { PackOffer } from '../../ui/PackOffer';
import { PaperScore } from '../../ui/PaperScore';
import { sheetPath, stepPath } from '../../ui/paths';
import { useShowMore } from '../../ui/ShowMore';
import { undoable } from '../../ui/toasts';
import { paperName } from '../../ui/wording';
import { AddPhotos } from './AddPhotos';

const ROWS = 50;

function causeText({ cause }: Photo): string {
  return t([`scan:cause.${cause}`, `refusal:${cause}`]);
}

function Progress({ testId, left }: { testId: string; left: number }): ReactNode {
  const [batch, setBatch] = useState({ left, size: left });
  if (batch.left !== left) setBatch({ left, size: batch.size + Math.max(0, left - batch.left) });
  const done = batch.size - left;
  return (
    <div className="card row scan-progress">
      <label className="grow">
        {t('scan:progress', { done, count: batch.size })}
        <progress value={done} max={batch.size} />
      </label>
      <Button onClick={() => stopPhotos(testId)}>{t('scan:stop')}</Button>
    </div>
  );
}

function Refusals({ photos }: { photos: Photo[] }): ReactNode {
  const [shown, showMore] = useShowMore(photos, ROWS);
  const dismiss = (some: Photo[]): Promise<void> =>
    undoable(t('scan:dismissed', { count: some.length }), setPhotoState(some, 'refused', 'removed'));
  return (
    <section className="stack tight">
      <div className="row spread">
        <h2>{t('scan:notRead', { count: photos.length })}</h2>
        <Button variant="quiet" onClick={() => dismiss(photos)}>
          {t('scan:dismissAll')}
        </Button>
      </div>
      <ul className="list refusals">
        {shown.map((photo) => (
          <li key={photo.id}>
            <div className="grow">
              <strong>{photo.fileName}</strong>
              <p>{causeText(photo)}</p>
            </div>
            <IconButton
              icon={X}
              label={t('scan:dismiss', { fileName: photo.fileName })}
              onClick={() => dismiss([photo])}
            />
          </li>
        ))}
      </ul>
      {showMore}
    </section>
  );
}

function ReadPages({ marked, isReading }: { marked: MarkedTest; isReading: boolean }): ReactNode {
  const { test, pages, papers, items } = marked;
  const paperOf = new Map<Page, Paper>(papers.flatMap((paper) => paper.pages.map((page) => [page, paper])));
  const [shown, showMore] = useShowMore(pages.filter((page) => paperOf.has(page)).reverse(), ROWS);
  const next = items.length > 0 ? 'mark' : 'results';
  if (paperOf.size === 0) return null;
  return (
    <section className="stack tight">
      <div className="row spread">
        <h2>{t('scan:pagesRead', { count: paperOf.size })}</h2>
        <LinkButton
          variant={isReading ? undefined : 'primary'}
          icon={ArrowRight}
          to={stepPath(test.id, next)}
        >
          {t(`common:next.${next}`)}
        </LinkButton>
      </div>
      <ul className="list">
        {shown.map((page) => {
          const paper = paperOf.get(page) as Paper;
          const { id, fileName } = page.scan;
          const name = paperName(paper);
          const facts = [
            name !== fileName && fileName,
            page.printing.layout.pages.length > 1 && t('common:page', { page: page.scan.page }),
          ];
          return (
            <li key={id}>
              <div className="grow row">
                <Link className="list-link" to={sheetPath(test.id, id)}>
                  {name}
                </Link>
                <span className="hint">{facts.filter(Boolean).join(' · ')}</span>
              </div>
              <PaperScore paper={paper} />
            </li>
          );
        })}
      </ul>
      {showMore}
    </section>
  );
}

function HandwritingOffer(): ReactNode {
  return <PackOffer pack={usePack('handwriting')} />;
}

export function ScanScreen({ marked }: { marked: MarkedTest }): ReactNode {
  const testId = marked.test.id;
  const photos = useLiveQuery(() => photosOf(testId), [testId], []);
  const left = photos.filter(isQueued).length;
  const stopped = photos.filter(({ state }) => state === 'stopped');
  const refused = photos.filter(({ state }) => state === 'refused');
  const setAside = marked.pages.filter((page) => page.setAside).map(({ scan }) => scan);
  useEffect(() => void warmUpVision(), []);

  const status =
    left > 0
      ? t('scan:toRead', { count: left })
      : t('scan:camera.status', { read: marked.scans.length, refused: refused.length });
  return (
    <div className="stack loose narrow">
      <AddPhotos testId={testId} status={status} />
      {left > 0 && <Progress testId={testId} left={left} />}
      {stopped.length > 0 && (
        <Notice tone="look" text={t('scan:stopped', { count: stopped.length })}>
          <Button onClick={() => setPhotoState(stopped, 'stopped', 'waiting')}>{t('scan:carryOn')}</Button>
          <Button
            variant="quiet"
            onClick={() =>
              undoable(
                t('scan:discarded', { count: stopped.length }),
                setPhotoState(stopped, 'stopped', 'removed'),
              )
            }
          >
            {t('scan:discard')}
          </Button>
        </Notice>
      )}
      {refused.length > 0 && <Refusals photos={refused} />}
      <ReadPages marked={marked} isReading={left > 0} />
      {marked.answers.some(isUnread) && <HandwritingOffer />}
      <Deleted
        title={t('scan:setAside', { count: setAside.length })}
        items={setAside}
        nameOf={({ fileName }) => fileName}
        onRestore={({ id }) => decide(testId, [{ kind: 'set-aside', scanId: id, setAside: false }])}
      />
    </div>
  );
}
