import { t } from 'i18next';
import { Camera } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';

const SHARPEST = { facingMode: 'environment', width: { ideal: 4096 }, height: { ideal: 3072 } };

/** A laptop's webcam. Phones use their own camera app, which focuses better. */
export function CameraDialog({
  status,
  onPhoto,
  onClose,
}: {
  status: string;
  onPhoto(photo: File): void;
  onClose(): void;
}): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<'starting' | 'live' | 'unavailable'>('starting');

  useEffect(() => {
    const opening = navigator.mediaDevices.getUserMedia({ video: SHARPEST }).then(
      (stream) => {
        if (video.current) video.current.srcObject = stream;
        return stream.getTracks();
      },
      () => setState('unavailable'),
    );
    return () => {
      void opening.then((tracks) => {
        for (const track of tracks ?? []) track.stop();
      });
    };
  }, []);

  async function take(): Promise<void> {
    const frame = video.current as HTMLVideoElement;
    const canvas = new OffscreenCanvas(frame.videoWidth, frame.videoHeight);
    canvas.getContext('2d')?.drawImage(frame, 0, 0);
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
    onPhoto(
      new File([jpeg], t('scan:camera.fileName', { time: new Date().toLocaleTimeString() }), {
        type: jpeg.type,
      }),
    );
  }

  return (
    <Dialog wide title={t('scan:camera.title')} onClose={onClose}>
      {state === 'unavailable' ? (
        <Notice tone="error" text={t('scan:camera.unavailable')} />
      ) : (
        <>
          <video
            ref={video}
            className="viewfinder"
            autoPlay
            muted
            playsInline
            onPlaying={() => setState('live')}
          />
          <div className="row spread">
            <Button variant="primary" icon={Camera} disabled={state !== 'live'} onClick={take}>
              {t('scan:camera.take')}
            </Button>
            <p className="soft grow" role="status">
              {status}
            </p>
          </div>
        </>
      )}
    </Dialog>
  );
}
