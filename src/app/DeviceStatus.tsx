import { useLiveQuery } from 'dexie-react-hooks';
import { t } from 'i18next';
import { CloudDownload, HardDrive, WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { db } from '../storage/database';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { askToKeepData, useOffline } from './offline';

export function UpdateOffer(): ReactNode {
  const update = useOffline((state) => state.update);
  const [putOff, setPutOff] = useState(false);
  if (!update || putOff) return null;
  return (
    <Notice text={t('app:update.ready')}>
      <Button variant="primary" onClick={update}>
        {t('app:update.now')}
      </Button>
      <Button variant="quiet" onClick={() => setPutOff(true)}>
        {t('app:update.later')}
      </Button>
    </Notice>
  );
}

export function DeviceStatus({ shown }: { shown: boolean }): ReactNode {
  const { ready, persistent } = useOffline();
  // Firefox asks the teacher, so it is not asked until there is something to keep.
  const hasData = useLiveQuery(async () => (await db.tests.count()) + (await db.classes.count()) > 0);
  useEffect(() => {
    if (hasData) void askToKeepData();
  }, [hasData]);

  if (!shown) return null;
  const storage = persistent === undefined ? 'local' : persistent ? 'kept' : 'notPromised';
  return (
    <footer className="device-status hint screen-only">
      <p>
        {ready ? <WifiOff /> : <CloudDownload />}
        {t(ready ? 'app:offline.ready' : 'app:offline.preparing')}
      </p>
      <p>
        <HardDrive />
        {t(`app:storage.${storage}`)}
      </p>
    </footer>
  );
}
