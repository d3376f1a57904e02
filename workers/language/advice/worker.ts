import { expose, proxy } from 'comlink';
import type { AdviceApi } from '../../../src/domain/written/workers';
import { Adviser } from './adviser';

expose({ open: (task, readings) => proxy(new Adviser(task, readings)) } satisfies AdviceApi);
