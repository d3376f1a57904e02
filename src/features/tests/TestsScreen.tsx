import './tests.css';
import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { Copy, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState, useTransition } from 'react';
import { Link, useLocation } from 'wouter';
import { byCreation, living, stampTime } from '../../domain/record';
import type { Test } from '../../domain/test';
import { remove, restore, save } from '../../storage/changes';
import { db } from '../../storage/database';
import { eraseTest } from '../../storage/erase';
import { countScans } from '../../storage/queries';
import { Button, IconButton } from '../../ui/Button';
import { Deleted } from '../../ui/Deleted';
import { Dialog } from '../../ui/Dialog';
import { stepPath } from '../../ui/paths';
import { undoable } from '../../ui/toasts';
import { className, testTitle } from '../../ui/wording';
import { copyTest } from './create';
import { NewTestDialog } from './NewTestDialog';
import { createSample } from './sample';
import { Welcome } from './Welcome';

function TestRow({ test }: { test: Test }): ReactNode {
  const scans = useLiveQuery(() => countScans(test.id), [test.id], 0);
  const schoolClass = useLiveQuery(() => db.classes.get(test.classId ?? ''), [test.classId]);
  const title = testTitle(test);
  const facts = [
    schoolClass && className(schoolClass),
    t('tests:created', { date: new Date(stampTime(test.created)) }),
    t('tests:pagesRead', { count: scans }),
  ];
  return (
    <li>
      <div className="grow">
        <Link className="list-link" to={stepPath(test.id, scans > 0 ? 'results' : 'questions')}>
          {title}
        </Link>
        <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <IconButton
        icon={Copy}
        label={t('tests:copy', { title })}
        onClick={() =>
          undoable(t('tests:copied', { title }), copyTest(test.id, t('tests:copyTitle', { title })))
        }
      />
      <IconButton
        icon={Trash2}
        label={t('common:deleteNamed', { name: title })}
        onClick={() => undoable(t('common:deleted', { name: title }), save([remove('tests', test.id)]))}
      />
    </li>
  );
}

function DeletedTests({ tests }: { tests: Test[] }): ReactNode {
  const [erasing, setErasing] = useState<Test>();
  return (
    <>
      <Deleted
        title={t('tests:deleted', { count: tests.length })}
        items={tests}
        nameOf={testTitle}
        onRestore={({ id }) => save([restore('tests', id)])}
        moreActions={(test) => (
          <Button variant="quiet" onClick={() => setErasing(test)}>
            {t('tests:erase.action')}
          </Button>
        )}
      />
      {erasing && (
        <Dialog
          title={t('tests:erase.title', { title: testTitle(erasing) })}
          action={{ label: t('tests:erase.confirm'), run: () => eraseTest(erasing.id) }}
          onClose={() => setErasing(undefined)}
        >
          <p>{t('tests:erase.text')}</p>
        </Dialog>
      )}
    </>
  );
}

export function TestsScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [creating, setCreating] = useState(false);
  const [loadingSample, startLoading] = useTransition();
  const stored = useLiveQuery(() => db.tests.toArray());
  if (!stored) return null;

  const newestFirst = stored.toSorted(byCreation).reverse();
  const tests = living(newestFirst);
  const trySample = (): void => startLoading(async () => navigate(stepPath(await createSample(), 'scan')));
  const waysToStart = (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
        {t('tests:new')}
      </Button>
      <Button disabled={loadingSample} onClick={trySample}>
        {t(loadingSample ? 'tests:sample.loading' : 'tests:sample.try')}
      </Button>
    </>
  );

  return (
    <div className={tests.length > 0 ? 'stack narrow' : 'stack'}>
      {tests.length === 0 ? (
        <Welcome>{waysToStart}</Welcome>
      ) : (
        <>
          <div className="row spread">
            <h1>{t('tests:title')}</h1>
            <div className="row">{waysToStart}</div>
          </div>
          <ul className="list">
            {tests.map((test) => (
              <TestRow key={test.id} test={test} />
            ))}
          </ul>
        </>
      )}
      <DeletedTests tests={newestFirst.filter(({ deleted, erased }) => deleted && !erased)} />
      {creating && <NewTestDialog onClose={() => setCreating(false)} />}
    </div>
  );
}
