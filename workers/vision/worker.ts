import { expose } from 'comlink';
import type { VisionApi } from '../../src/domain/sheet/reading';

const api: VisionApi = {
  async ready() {},
  async read() {
    throw new Error('The reader is not built yet');
  },
};

expose(api);
