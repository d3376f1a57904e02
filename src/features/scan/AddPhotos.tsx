import { t } from 'i18next';
import { Camera, Images } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { addPhotos } from '../../storage/photos';
import { Button, FileButton } from '../../ui/Button';
import { CameraDialog } from './CameraDialog';

/** Files dropped anywhere on the page are taken: the browser would otherwise leave the app to show one. */
function useDrop(testId: string): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(type, handle, { signal: listening.signal });
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', () => setOver(false));
    on('drop', (event) => {
      event.preventDefault();
      setOver(false);
      void addPhotos(testId, [...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, [testId]);
  return isOver;
}

export function AddPhotos({ testId, status }: { testId: string; status: string }): ReactNode {
  const isOver = useDrop(testId);
  const [cameraOpen, setCameraOpen] = useState(false);
  const isPhone = matchMedia('(pointer: coarse)').matches;
  const add = (files: File[]): void => void addPhotos(testId, files);
  return (
    <section className={`drop-zone ${isOver ? 'over' : ''}`}>
      <h2>{t(isPhone ? 'scan:add.titlePhone' : 'scan:add.title')}</h2>
      <p className="soft">{t('scan:add.advice')}</p>
      <div className="row">
        <FileButton variant="primary" icon={Images} accept="image/*" multiple onFiles={add}>
          {t('scan:add.choose')}
        </FileButton>
        {isPhone ? (
          <FileButton icon={Camera} accept="image/*" capture="environment" onFiles={add}>
            {t('scan:camera.take')}
          </FileButton>
        ) : (
          <Button icon={Camera} onClick={() => setCameraOpen(true)}>
            {t('scan:camera.open')}
          </Button>
        )}
      </div>
      {cameraOpen && (
        <CameraDialog
          status={status}
          onPhoto={(photo) => add([photo])}
          onClose={() => setCameraOpen(false)}
        />
      )}
    </section>
  );
}
