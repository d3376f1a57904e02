import { expose, proxy } from 'comlink';
import type { EssayAdviceApi } from '../../../src/domain/essays/workers';
import type { AdviceApi } from '../../../src/domain/written/workers';
import { EssayAdviser } from '../essays/advice/adviser';
import { Adviser } from './adviser';
import { QuantityAdviser } from './quantity-adviser';

expose({
  open: (task, readings) =>
    proxy(task.quantity ? new QuantityAdviser(task, readings) : new Adviser(task, readings)),
  openEssays: (task, readings) => proxy(new EssayAdviser(task, readings)),
} satisfies AdviceApi & EssayAdviceApi);
