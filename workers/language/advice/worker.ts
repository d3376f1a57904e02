import { expose, proxy } from 'comlink';
import type { AdviceApi } from '../../../src/domain/written/workers';
import { Adviser } from './adviser';
import { QuantityAdviser } from './quantity-adviser';

expose({
  open: (task, readings) =>
    proxy(task.quantity ? new QuantityAdviser(task, readings) : new Adviser(task, readings)),
} satisfies AdviceApi);
