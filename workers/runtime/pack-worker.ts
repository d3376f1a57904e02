import { expose } from 'comlink';
import { packStore } from './pack-store';

// The build puts this script in assets/, one folder below the app's root.
expose(packStore(new URL('..', location.href)));
