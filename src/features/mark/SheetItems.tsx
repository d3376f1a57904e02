import { t } from 'i18next';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { lookAlike, type Page } from '../../domain/marking/pages';
import type { Paper } from '../../domain/marking/papers';
import { keepOnly } from '../../domain/marking/review';
import { hasNoSheet } from '../../domain/printing';
import type { Pupil } from '../../domain/pupils';
import { questionLabel } from '../../domain/questions/question';
import type { Ruling } from '../../domain/scan';
import { versionsOf } from '../../domain/test';
import { Button } from '../../ui/Button';
import { sheetPath, stepPath } from '../../ui/paths';
import { paperName, someOf } from '../../ui/wording';
import { type Choice, Choices } from './Choices';
import { OwnerPicker } from './OwnerPicker';
import { FieldsCrop, NameCrop, Picture } from './Picture';
import { type ItemProps, type Settle, setAside, versionIs } from './settling';
import { useGoToAnswers } from './WrittenItems';

function useGoToScan(testId: string): Choice {
  const [, navigate] = useLocation();
  return { label: t('mark:addPhotos'), key: 'P', run: () => navigate(stepPath(testId, 'scan')) };
}

/** For sheets that were read before the class list changed. */
function KeepFormerOwners({ item, marked, settle }: ItemProps<'owner'>): ReactNode {
  const { formerOwner } = item.paper;
  if (!formerOwner) return null;
  const keep = (papers: Paper[]) => (): void =>
    settle({
      text: t('mark:owner.kept', { count: papers.length, name: formerOwner.name }),
      rulings: papers.map(({ pages, formerOwner }) => {
        const { id, name, number, deleted } = formerOwner as Pupil;
        return {
          kind: 'owner',
          scanId: pages[0].scan.id,
          owner: deleted ? { name, number } : { pupilId: id },
        };
      }),
    });
  const all = marked.papers.filter((paper) => paper.formerOwner);
  const one: Choice = {
    label: t('mark:owner.keep', { name: formerOwner.name }),
    key: 'K',
    variant: 'primary',
    run: keep([item.paper]),
  };
  const every: Choice = { label: t('mark:owner.keepAll', { count: all.length }), key: 'A', run: keep(all) };
  return <Choices choices={all.length > 1 ? [one, every] : [one]} />;
}

export function OwnerItem({ item, marked, settle }: ItemProps<'owner'>): ReactNode {
  const { paper } = item;
  const [page] = paper.pages;
  return (
    <>
      <h2>{t('mark:owner.title')}</h2>
      <p className="soft">
        {t(`mark:owner.doubt.${paper.doubt}`, {
          number: paper.number,
          name: paper.formerOwner?.name,
          context: paper.number ? undefined : 'none',
        })}
      </p>
      <NameCrop page={page} />
      <KeepFormerOwners item={item} marked={marked} settle={settle} />
      <div className="owner-columns">
        <FieldsCrop page={page} names={page.printing.numberFields} />
        <OwnerPicker marked={marked} paper={paper} pages={[page]} settle={settle} />
      </div>
      <Choices
        choices={[
          { label: t('mark:sheet.setAside'), key: 'X', variant: 'quiet', run: () => settle(setAside(page)) },
        ]}
      />
    </>
  );
}

export function RepeatItem({ item: { paper, pages }, marked, settle }: ItemProps<'repeat'>): ReactNode {
  const choicesFor = (page: Page, index: number): Choice[] => {
    const { id: scanId, fileName } = page.scan;
    return [
      {
        label: t('mark:repeat.keep'),
        key: String(index + 1),
        run: () =>
          settle({ text: t('mark:repeat.kept', { fileName }), rulings: keepOnly(page, pages[1 - index]) }),
      },
      {
        label: t('mark:repeat.notTheirs'),
        key: String(index + 3),
        run: () =>
          settle({
            text: t('mark:repeat.disowned', { fileName }),
            rulings: [{ kind: 'owner', scanId, owner: null }],
          }),
      },
    ];
  };
  const context = lookAlike(...pages) ? 'alike' : undefined;
  return (
    <>
      <h2>{t('mark:repeat.title', { name: paperName(paper), context })}</h2>
      <p className="soft">{t('mark:repeat.text', { context })}</p>
      <div className="repeat-columns">
        {pages.map((page, index) => (
          <div key={page.scan.id} className="stack tight">
            <Link to={sheetPath(marked.test.id, page.scan.id)}>{page.scan.fileName}</Link>
            <Choices choices={choicesFor(page, index)} />
            <Picture page={page} label={t('mark:sheet.picture', { fileName: page.scan.fileName })} />
          </div>
        ))}
      </div>
    </>
  );
}

export function VersionItem({ item: { paper }, marked, settle }: ItemProps<'version'>): ReactNode {
  const choices = versionsOf(marked.test).map(
    (version): Choice => ({ label: version, key: version, run: () => settle(versionIs(paper, version)) }),
  );
  return (
    <>
      <h2>{t('mark:version.title')}</h2>
      <p className="soft">{t('mark:version.text')}</p>
      {paper.pages.map((page) => (
        <FieldsCrop key={page.scan.id} page={page} names={[page.printing.versionField ?? '']} />
      ))}
      <Choices className="bubble-choices" choices={choices} />
    </>
  );
}

export function MissingPageItem({
  item: { paper, page },
  marked,
  settle,
}: ItemProps<'missing-page'>): ReactNode {
  const said = { name: paperName(paper), page };
  const unanswered = (papers: Paper[]) => (): void =>
    settle({
      text: t('mark:missing.settled', { ...said, count: papers.length }),
      rulings: papers.flatMap(({ pages }) =>
        pages.map(({ scan }): Ruling => ({ kind: 'unanswered-page', scanId: scan.id, page })),
      ),
    });
  const all = marked.items.flatMap((item) =>
    item.kind === 'missing-page' && item.page === page ? item.paper : [],
  );
  // The last page of a long essay is often left blank by most of the class, and not photographed.
  const forAll: Choice = {
    label: t('mark:missing.all', { page, count: all.length }),
    variant: 'quiet',
    run: unanswered(all),
  };
  return (
    <>
      <h2>{t('mark:missing.title', said)}</h2>
      <p className="soft">{t('mark:missing.text')}</p>
      <NameCrop page={paper.pages[0]} />
      <Choices
        choices={[
          { ...useGoToScan(marked.test.id), variant: 'primary' },
          { label: t('mark:missing.unanswered'), key: 'U', run: unanswered([paper]) },
          ...(all.length > 1 ? [forAll] : []),
        ]}
      />
    </>
  );
}

export function NoKeyItem({ item: { questionIndexes }, marked }: ItemProps<'no-key'>): ReactNode {
  const [, navigate] = useLocation();
  const labels = questionIndexes.map((index) => questionLabel(marked.questions[index], index));
  const versions = versionsOf(marked.test).filter((version) =>
    marked.papers.some(
      (paper) => paper.version === version && paper.cells.some(({ state }) => state === 'no-key'),
    ),
  );
  const context = marked.test.versions > 1 ? 'versions' : undefined;
  return (
    <>
      <h2>{t('mark:noKey.title', { count: labels.length, context, versions: versions.join(', ') })}</h2>
      <p className="soft">{t('mark:noKey.text', { count: labels.length, list: someOf(labels, 20) })}</p>
      <Choices
        choices={[
          {
            label: t('common:next.questions'),
            key: 'K',
            variant: 'primary',
            run: () => navigate(stepPath(marked.test.id, 'questions')),
          },
        ]}
      />
    </>
  );
}

interface SheetlessProps {
  /** Names the strings. */
  kind: 'noSheet' | 'awaitsSheet';
  context?: string;
  papers: Paper[];
  /** The way to bring in what is lacking. */
  supply: Choice;
  rulingOn(paper: Paper): Ruling;
  settle: Settle;
}

/** Pupils who lack the same thing, to be settled all at once or one by one. */
function Sheetless({ kind, context, papers, supply, rulingOn, settle }: SheetlessProps): ReactNode {
  const rule = (some: Paper[]): void =>
    settle({
      text: t(`mark:${kind}.settled`, { count: some.length, name: paperName(some[0]) }),
      rulings: some.map(rulingOn),
    });
  const count = papers.length;
  return (
    <>
      <h2>{t(`mark:${kind}.title`, { count, context, name: paperName(papers[0]) })}</h2>
      <p className="soft">{t(`mark:${kind}.text`, { context })}</p>
      <Choices
        choices={[supply, { label: t(`mark:${kind}.all`, { count }), key: 'M', run: () => rule(papers) }]}
      />
      {count > 1 && (
        <ul className="list sheetless">
          {papers.map((paper) => (
            <li key={paper.key}>
              <span className="grow">{paperName(paper)}</span>
              <Button
                variant="quiet"
                aria-label={t(`mark:${kind}.one`, { name: paperName(paper) })}
                onClick={() => rule([paper])}
              >
                {t(`mark:${kind}.all`, { count: 1 })}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function NoSheetItem({ item: { papers }, marked, settle }: ItemProps<'no-sheet'>): ReactNode {
  const [toScan, toAnswers] = [useGoToScan(marked.test.id), useGoToAnswers(marked.test.id)];
  const allWritten = hasNoSheet(marked);
  return (
    <Sheetless
      kind="noSheet"
      context={allWritten ? 'written' : undefined}
      papers={papers}
      supply={allWritten ? toAnswers : toScan}
      rulingOn={({ pupil }) => ({ kind: 'absent', pupilId: (pupil as Pupil).id, absent: true })}
      settle={settle}
    />
  );
}

export function AwaitsSheetItem({ item: { papers }, marked, settle }: ItemProps<'awaits-sheet'>): ReactNode {
  return (
    <Sheetless
      kind="awaitsSheet"
      papers={papers}
      supply={{ ...useGoToScan(marked.test.id), variant: 'primary' }}
      rulingOn={({ key }) => ({ kind: 'unanswered-sheet', paperKey: key })}
      settle={settle}
    />
  );
}
