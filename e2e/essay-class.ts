import { ESSAYS } from '../src/features/tests/sample-essays';

/** Model-written. Ten are marked before any is sure, so the sample's eleven are too few. */
const MORE = [
  'A school garden would help us a lot. We could plant tomatoes behind the kitchen and eat them at lunch.\n\nEach class could have one day for watering, so that the work is fair. Then nobody would miss too many lessons. I think our head teacher should allow it.',
  'I agree that pupils should keep a garden at school. My grandmother says that a person who can grow food will never beg.\n\nNot every child will get a job in an office. If we learn how to plant and when to harvest, we will have something to live on. That is a good lesson for life.',
  'Town schools do not have space for a garden. The yard is covered with stones and we need it for assembly and games.\n\nMaybe those schools could grow herbs in old tins instead. But a big garden for every school is not possible, so I disagree with the idea.',
  'Gardens bring birds and bees to a school. When I sit near flowers I feel calm, and after that it is easier to listen in class.\n\nLooking after the plants also shows us how to be patient, because a seed does not grow in one day. So yes, all schools need one.',
  'Our school had a garden two years ago. We grew groundnuts and sold them to the teachers, and with the money we went on a trip to the lake.\n\nWe had to count what we spent and what we earned, which was like real business. Other schools should try the same thing.',
  'I am not sure about this question. On one side a garden gives fresh vegetables, which keep pupils healthy. On the other side the tools are sharp and small children could get hurt.\n\nI think only the older classes should look after the garden, and a teacher must always be there.',
  'Every school throws away peels and leaves, and they smell bad in the rubbish pit. A garden could use all this waste to feed the soil.\n\nThe compound would be cleaner and pupils would see that nothing has to be wasted. For this reason I support school gardens.',
];

export const CLASS = [...ESSAYS, ...MORE].map((text, index) => ({
  name: `Pupil ${String(index + 1).padStart(2, '0')}`,
  text,
}));
