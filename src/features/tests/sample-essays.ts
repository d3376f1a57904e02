import { type EssayFormat, essay } from '../../domain/questions/essay';

export const ESSAY_FORMAT: EssayFormat = {
  ...essay.initial,
  text: 'Should every school have a garden that the pupils look after? Give your opinion, with reasons and examples.',
  lowest: 1,
  traits: [
    { id: 'content', name: 'Ideas', measure: 'content', weight: 2 },
    { id: 'organisation', name: '', measure: 'organisation', weight: 1 },
    { id: 'word-choice', name: '', measure: 'word-choice', weight: 1 },
    { id: 'conventions', name: '', measure: 'conventions', weight: 1 },
  ],
};

const COPIED = [
  'The first reason is food. Many pupils come to school with no lunch and they cannot think in the afternoon. If we grow beans and cabbages the cook can add them to the pot and nobody will be hungry.',
  'The second reason is that we learn farming. Most of our parents are farmers, so we can show them new ways like making compost. This will help the whole village to get a better harvest.',
];

/** Model-written, slips included, in the order of the pupils. One is off the topic, and one borrows from another. */
export const ESSAYS: string[] = [
  [
    'I think every school should have a garden. I have two reasons for this.',
    ...COPIED,
    'Some people say the garden wastes time, but we can work in it after lessons. That is why I think a garden is good for every school.',
  ],
  [
    'Behind our classrooms lies a strip of hard, bare ground where nothing happens except the occasional argument about a football. It could be the most useful classroom we have. Every school should keep a garden, because it makes lessons real, improves what pupils eat, and teaches a kind of responsibility that no textbook can.',
    'To begin with, a garden turns facts into things that we can see. Last term we copied a diagram of germination from the board, and most of us had forgotten it within a week. Then our teacher let us sprout beans in a jar. We measured the roots each morning, argued about why one seed had failed, and drew a graph of the results. Months later, everyone still remembers that the root appears before the shoot. If a single jar can do that, imagine what twenty beds could do for science and mathematics.',
    'Secondly, a garden feeds the people who tend it. The school across the valley grows spinach, onions and sweet potatoes for its kitchen. Its head teacher reports that fewer children now go home at midday and fail to return, since there is a proper meal to stay for. Whatever is left over is sold at the market, and the money has already paid for a shelf of library books.',
    'Some parents object that they send their children to school to escape digging, not to do more of it. Their worry is reasonable, especially where garden work has been used as a punishment. However, the answer is to run the garden fairly rather than to abandon it. Two hours a week, shared equally between boys and girls, would take little from our studies. Moreover, a plant accepts no excuses: if you forget to water it, it dies, and you learn that others were depending on you.',
    'In conclusion, a garden costs little more than seeds and effort, yet it repays a school with better lessons, fuller plates and more dependable pupils. We already have the ground. All that remains is to start digging.',
  ],
  [
    'garden is good becuase it have food. i like mangos and i like maize. we can eat them at school and it is nice. my mother have a garden it is big. some times i help her and some times i dont. so school shoud have garden becuase it is good and we get food.',
  ],
  [
    'Many people believe that every school needs a garden, but I do not agree. A garden can be useful in some places, but it should not be a rule for all schools.',
    'First, a garden needs water. In the dry season our tank is empty and the pupils walk two kilometres to the borehole. If we had to fetch water for vegetables as well, we would miss the first lesson every day. Drinking water is more important than tomatoes.',
    'Second, nobody is at school in the holidays. My cousin’s class planted pumpkins and cared for them for the whole term, but when they came back the goats had eaten everything. They were so disappointed that they refused to plant again.',
    'It is true that gardens teach us about plants. However, most of us already dig at home every weekend, so we know these things. What we cannot get at home is help with reading and mathematics.',
    'For these reasons, each school should decide for itself. A school with a fence and a good well may enjoy a garden, but the others should spend their time on books.',
  ],
  [
    'Yes I think schools should have a garden. A garden is a place where you grow things like carrots and flowers. It makes the school look nice and visitors will be happy when they see it.',
    'Also the pupils can get exercise when they are diging. Exercise is good for you. It makes you strong and you dont get sick. Also you can sell the things and get money for the school. The school can buy balls and chalk.',
    'That is why I think schools should have a garden and the pupils should look after it.',
  ],
  [
    'Last Saturday our team played football against the team from the next town. We woke up very early and walked to their field. In the first half they scored two goals and our captain was angry.',
    'After the break it started to rain and the ball was slippery. Our striker scored once with his head and once with his left foot. In the last minute we got a penalty and we won the match. We sang all the way home and it was the best day of my life.',
  ],
  [
    'Have you ever eaten something that you grew yourself? It tastes better than anything from a shop. I believe that all schools should have a garden, because it helps pupils to learn and brings them together.',
    'One reason is that some pupils learn best with their hands. For example, my brother could never understand area until he had to work out how many seedlings would fit in a bed. Now he explains it to his friends. In a garden we can also watch insects, test the soil and keep a record of the rain.',
    'Another reason is teamwork. One person cannot dig, plant, weed and water alone, so the older pupils have to teach the younger ones. When our class planted trees along the fence, two boys who always used to fight had to share a watering can, and by the end of the term they were friends.',
    'Of course, tools and seeds cost money. But families could lend their hoes, and we could save seeds from each harvest for the next one.',
    'To sum up, a garden helps us to understand our lessons and each other. Every school should find a corner for one.',
  ],
  [
    'I think no becuase the garden is to much work and the sun is hot and we get dirty and then the teacher is angry that the uniform is dirty. And there is snakes in the grass. One time my freind seen a snake and he run away.',
    'Also the big boys they dont work they just tell the small ones to do it. It is not fair. School is for lerning not for diging so I say no.',
  ],
  ['In my opinion a garden is good for every school.', ...COPIED, 'So every school should have a garden.'],
  [
    'School gardens are a good idea for many reasons. They give us food, they teach us science and they protect the enviroment.',
    'When there are plants on the ground the rain cannot wash the soil away. At our school the path becomes a river when it rains, and a garden with grass and trees would stop this. Trees also give shade where we can sit and read.',
    'In science we learn about roots and leaves but we only see pictures. With a garden we could touch them. We could also try which manure is the best by putting it on diffrent rows.',
    'The pupils should look after it themselves because then they will be proud of it and they will not step on the plants. I hope our school will start one soon.',
  ],
  [
    'A garden is very good for a school. It is good because it is green and it is very nice. Pupils can look after the garden. They can put water on it. They can take out the weeds. They can pick the fruit.',
    'I like gardens. My friend likes gardens too. Every school should have one because they are very good.',
  ],
].map((paragraphs) => paragraphs.join('\n\n'));
