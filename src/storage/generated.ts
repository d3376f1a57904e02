import { type Order, withText } from '../domain/written/generated';
import { save, type Undo, update } from './changes';

/** Null leaves the built comment in place, and nothing is written for that slot again. */
export function keepGenerated(order: Omit<Order, 'request'>, text: string | null): Promise<Undo> {
  return save([update('answers', order.answerId, (now) => ({ generated: withText(now, order, text) }))]);
}
