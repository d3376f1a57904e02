import { t } from 'i18next';
import { Settings } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Link, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { PACK_CACHE } from '../domain/packs/status';
import { ClassesScreen } from '../features/classes/ClassesScreen';
import { QueueBadge } from '../features/scan/QueueBadge';
import { startQueue } from '../features/scan/queue';
import { TestsScreen } from '../features/tests/TestsScreen';
import { NotFound } from '../ui/NotFound';
import { SETTINGS_PATH } from '../ui/paths';
import { ToastRegion } from '../ui/ToastRegion';
import { forgetUndoHistory } from '../ui/toasts';
import { DeviceStatus, UpdateOffer } from './DeviceStatus';
import { installOffline } from './offline';

const TestFrame = lazy(async () => ({ default: (await import('./TestFrame')).TestFrame }));
const ClassScreen = lazy(async () => ({
  default: (await import('../features/classes/ClassScreen')).ClassScreen,
}));
const SettingsScreen = lazy(async () => ({
  default: (await import('../features/settings/SettingsScreen')).SettingsScreen,
}));
// A device that never had a pack loads nothing for this.
const OutdatedPacks = lazy<ComponentType<{ shown: boolean }>>(async () => ({
  default: (await globalThis.caches?.has(PACK_CACHE).catch(() => false))
    ? (await import('../features/settings/OutdatedPacks')).OutdatedPacks
    : () => null,
}));

export function App(): ReactNode {
  const [path] = useHashLocation();
  const main = useRef<HTMLElement>(null);
  const inClasses = path.startsWith('/classes');
  const inSettings = path === SETTINGS_PATH;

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
          <Link to="/" aria-current={!inClasses && !inSettings}>
            {t('tests:title')}
          </Link>
          <Link to="/classes" aria-current={inClasses}>
            {t('classes:title')}
          </Link>
          <Link
            to={SETTINGS_PATH}
            className="to-settings"
            aria-current={inSettings}
            aria-label={t('app:settings')}
          >
            <Settings />
            <span>{t('app:settings')}</span>
          </Link>
        </nav>
        <QueueBadge />
      </header>
      <main ref={main} tabIndex={-1} className="screen stack">
        <UpdateOffer />
        <Suspense>
          <OutdatedPacks shown={!inSettings} />
        </Suspense>
        <Suspense>
          <Switch>
            <Route path="/" component={TestsScreen} />
            <Route path="/classes" component={ClassesScreen} />
            <Route path="/classes/:id">{({ id }) => <ClassScreen key={id} classId={id} />}</Route>
            <Route path="/tests/:id/:step/:scanId?">
              {({ id, step, scanId }) => <TestFrame key={id} testId={id} step={step} scanId={scanId} />}
            </Route>
            <Route path={SETTINGS_PATH} component={SettingsScreen} />
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </main>
      <DeviceStatus shown={path === '/'} />
      <ToastRegion />
    </Router>
  );
}
