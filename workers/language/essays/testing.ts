// Model-written essays, for tests.
import type { EssayTask } from '../../../src/domain/essays/task';

export const GARDEN_TASK: EssayTask = {
  prompt:
    'Some schools keep a garden where pupils grow vegetables. Should every school have a garden? Give reasons for your answer.',
  source: '',
  scale: { min: 1, max: 6, step: 1 },
  traits: [],
};

export const GARDEN_ESSAY = `I believe that every school should have a garden of its own. A garden feeds pupils, teaches science and brings a village together.

First, the vegetables can go straight into the school kitchen. For example, our class grew enough beans last term to cook lunch for a whole week. Hungry pupils cannot listen, so this food matters as much as any book.

Secondly, a garden is a laboratory under the open sky. We remember how roots drink water because we have pulled them out of the soil ourselves. No drawing on a blackboard could have shown us that.

Some people may say that digging steals time from lessons. However, one hour a week is enough when the work is shared. Parents are often glad to help during the holidays.

In conclusion, a school garden costs little and gives a great deal. I hope that our head teacher will find a corner for one.`;

export const FOOTBALL_ESSAY = `Football is the most popular sport in my country. On Saturdays the stadium is crowded with fans who sing and beat drums until the referee blows his whistle. My uncle was a goalkeeper, and he taught me to watch the striker's feet. Our team lost the final on penalties, but the coach told the players to be proud of their medals.`;

const OPENINGS = ['Pupils', 'Teachers', 'Parents', 'Cooks', 'Neighbours', 'Visitors', 'Farmers'];
const DEEDS = [
  'water',
  'weed',
  'harvest',
  'measure',
  'admire',
  'protect',
  'sell',
  'plant',
  'wash',
  'count',
  'share',
];
const CROPS = ['beans', 'onions', 'vegetables', 'carrots', 'cabbages', 'tomatoes', 'pumpkins', 'peppers'];
const PLACES = ['in the garden', 'at school', 'from our garden', 'behind the school', 'near the garden gate'];
const TIMES = [
  'on Mondays',
  'after rain',
  'before lunch',
  'when they can',
  'in June',
  'at dawn',
  'with pride',
];

/** On the garden prompt, and unlike that of any other seed. Longer ones score higher. */
export function madeUpEssay(seed: number, sentences: number): string {
  let state = seed + 1;
  const pick = (items: string[]): string => {
    state = (state * 48_271) % 2_147_483_647;
    return items[(state >> 4) % items.length];
  };
  const sentence = (): string => `${[OPENINGS, DEEDS, CROPS, PLACES, TIMES].map(pick).join(' ')}.`;
  return Array.from({ length: sentences }, sentence).join(' ');
}
