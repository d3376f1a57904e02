import type { Pupil } from '../../domain/pupils';
import { newQuestion } from '../../domain/questions/question';
import type { WrittenFormat } from '../../domain/questions/registry';
import { shortAnswer } from '../../domain/questions/short-answer';
import { newAnswer } from '../../domain/written/answer';
import { type Change, put } from '../../storage/changes';
import { ESSAY_FORMAT, ESSAYS } from './sample-essays';

interface SampleQuestion {
  format: WrittenFormat;
  points: number;
  /** Model-written, slips included, in the order of the pupils. The last pupil is absent. */
  answers: string[];
}

const QUESTIONS: SampleQuestion[] = [
  {
    format: {
      ...shortAnswer.initial,
      text: 'Why does a puddle dry up on a sunny day?',
      modelAnswers: [
        { text: 'The sun heats the water, so it evaporates into the air.', points: null },
        { text: 'The sun heats the water.', points: 1 },
      ],
      keyIdeas: [
        { text: 'The sun heats the water', points: 1 },
        { text: 'The water evaporates', points: 1 },
      ],
    },
    points: 2,
    answers: [
      'The sun heats the water and it evaporates.',
      'Because the sun makes the water hot.',
      'the sun heats the water and it evaporates',
      'The water goes into the ground.',
      'Heat from the sun turns the water into vapour, which goes into the air.',
      'I don’t know',
      'The sun heats the water and it evaporats.',
      'The water is warmed by the sun, so it evaporates into the air.',
      'The water condenses because the sun cools it.',
      'It evaporates.',
      'because the sun makes the water hot',
    ],
  },
  {
    format: {
      ...shortAnswer.initial,
      text: 'Which gas do plants take in, and which do they give out, when they make food?',
      modelAnswers: [{ text: 'They take in carbon dioxide and give out oxygen.', points: null }],
    },
    points: 1,
    answers: [
      'They take in carbon dioxide and give out oxygen.',
      'They take in oxygen and give out carbon dioxide.',
      'Plants take in carbon dioxide and give out oxygen.',
      'they take in oxygen and give out carbon dioxide',
      'they take in carbon dioxide and give out oxygen',
      '',
      'Carbon dioxide goes in and oxygen comes out.',
      'They absorb carbon dioxide and release oxygen.',
      'They take in water and sunlight.',
      'They take in carbon dioxide and give out oxigen.',
      'Air',
    ],
  },
  { format: ESSAY_FORMAT, points: 6, answers: ESSAYS },
];

/** The sample's written questions, from `position` on, and their answers, unmarked. */
export function sampleWritten(testId: string, position: number, pupils: Pupil[]): Change[] {
  return QUESTIONS.flatMap(({ format, points, answers }, index) => {
    const question = newQuestion(testId, position + index, format);
    const placeOf = ({ id }: Pupil) => ({ testId, questionId: question.id, writer: { pupilId: id } });
    return [
      put('questions', { ...question, markings: { A: { ...question.markings.A, points } } }),
      ...answers.map((text, at) => put('answers', newAnswer(placeOf(pupils[at]), text))),
    ];
  });
}
