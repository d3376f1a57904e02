import { Workbox } from 'workbox-window';
import { create } from 'zustand';

interface Offline {
  ready: boolean;
  /** Set while a new release waits for the teacher. */
  update?(): void;
  /** Whether the browser has promised not to clear the data when space runs low. */
  persistent?: boolean;
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export const useOffline = create<Offline>(() => ({ ready: false }));

export async function installOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox('service-worker.js');
  workbox.addEventListener('waiting', () =>
    useOffline.setState({
      update() {
        workbox.addEventListener('controlling', () => location.reload());
        workbox.messageSkipWaiting();
      },
    }),
  );
  // Another tab took the update. This one carries on until the teacher is ready.
  workbox.addEventListener('controlling', () => {
    if (useOffline.getState().update) useOffline.setState({ update: () => location.reload() });
  });
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ ready: true }));

  // Both fail while there is no connection, which is the usual state.
  await workbox.register().catch(console.warn);
  const checkForUpdate = (): Promise<void> => workbox.update().catch(console.warn);
  addEventListener('online', checkForUpdate);
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
}

export async function askToKeepData(): Promise<void> {
  useOffline.setState({ persistent: await navigator.storage?.persist?.() });
}
