import { t } from 'i18next';
import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Link, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { ClassesScreen } from '../features/classes/ClassesScreen';
import { QueueBadge } from '../features/scan/QueueBadge';
import { startQueue } from '../features/scan/queue';
import { TestsScreen } from '../features/tests/TestsScreen';
import { NotFound } from '../ui/NotFound';
import { ToastRegion } from '../ui/ToastRegion';
import { forgetUndoHistory } from '../ui/toasts';
import { DeviceStatus, UpdateOffer } from './DeviceStatus';
import { installOffline } from './offline';

const TestFrame = lazy(async () => ({ default: (await import('./TestFrame')).TestFrame }));
const ClassScreen = lazy(async () => ({
  default: (await import('../features/classes/ClassScreen')).ClassScreen,
}));

export function App(): ReactNode {
  const [path] = useHashLocation();
  const main = useRef<HTMLElement>(null);
  const inClasses = path.startsWith('/classes');

  useEffect(() => {
    startQueue();
    void installOffline();
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: runs on each change of screen
  useEffect(() => {
    scrollTo(0, 0);
    // Unless the new screen has put the focus where the typing goes.
    if (!document.activeElement?.matches('input, textarea')) main.current?.focus({ preventScroll: true });
    forgetUndoHistory();
  }, [path]);

  return (
    <Router hook={useHashLocation}>
      <header className="top-bar screen-only">
        <Link to="/" className="brand" aria-label={t('app:name')}>
          <img src="icon.svg" alt="" />
          <span>{t('app:name')}</span>
        </Link>
        <nav aria-label={t('app:mainMenu')}>
          <Link to="/" aria-current={!inClasses}>
            {t('tests:title')}
          </Link>
          <Link to="/classes" aria-current={inClasses}>
            {t('classes:title')}
          </Link>
        </nav>
        <QueueBadge />
      </header>
      <main ref={main} tabIndex={-1} className="screen stack">
        <UpdateOffer />
        <Suspense>
          <Switch>
            <Route path="/" component={TestsScreen} />
            <Route path="/classes" component={ClassesScreen} />
            <Route path="/classes/:id">{({ id }) => <ClassScreen key={id} classId={id} />}</Route>
            <Route path="/tests/:id/:step/:scanId?">
              {({ id, step, scanId }) => <TestFrame key={id} testId={id} step={step} scanId={scanId} />}
            </Route>
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </main>
      <DeviceStatus shown={path === '/'} />
      <ToastRegion />
    </Router>
  );
}
