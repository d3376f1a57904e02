import type { AllFindings } from '../../../../src/domain/written/suggestion';
import { fullAnswers, ideasShare, partAnswers } from '../../../../src/domain/written/task';
import { crossEncoderPieces } from '../../models';
import { unitLength } from '../../vectors';
import type { Signal } from '../signal';
import { summarise } from '../summary';
import { clausesOf } from './clauses';
import { type Judgement, judgeFor } from './judge';
import { pairTokens, questionTokens } from './tokens';

/** About what fits in the model's input. */
const ANSWER_WORDS = 200;
const WORDS_FOR_AN_IDEA = 50;

const logOdds = (chance: number): number => Math.log((chance + 1e-4) / (1 - chance + 1e-4));

async function isRightIn(texts: string[], judge: (text: string) => Promise<Judgement>): Promise<boolean> {
  for (const text of texts) if ((await judge(text)).right > 0.5) return true;
  return false;
}

export const crossEncoderSignal: Signal = async (task) => {
  const pieces = await crossEncoderPieces();
  const judge = await judgeFor(questionTokens(pieces, task.text, task.context));
  const against = (texts: string[], words: number) => {
    const references = texts.map(pieces.encode);
    const query = texts.join(' ') || task.text;
    return (answer: string): Promise<Judgement> =>
      judge(pairTokens(pieces.encode(summarise(answer, query, 'bm25', words)), references));
  };
  const full = fullAnswers(task);
  const againstFull = against(full, ANSWER_WORDS);
  const againstIdeas = task.keyIdeas.map(({ text }) => against([text], WORDS_FOR_AN_IDEA));
  const againstParts = partAnswers(task).map(({ text, points }) => ({
    points,
    judge: against([text], ANSWER_WORDS),
  }));

  return async (answer) => {
    const { right, partial, contradictory, gist } = await againstFull(answer);
    const findings: AllFindings = {
      features: {
        'cross-encoder': right + partial / 2,
        'cross-encoder.right': logOdds(right),
        'cross-encoder.some': logOdds(right + partial),
      },
      vectors: { gist: unitLength(gist) },
      evidence: { contradicts: full.length > 0 && contradictory > 0.5 },
    };
    if (againstIdeas.length > 0) {
      // In a list of several things, the model overlooks one that it finds in a clause.
      const texts = [answer, ...clausesOf(answer)];
      const found = await Promise.all(againstIdeas.map((judgeIdea) => isRightIn(texts, judgeIdea)));
      findings.evidence.ideas = task.keyIdeas.map(({ text }, at) => ({ text, found: found[at], spans: [] }));
      findings.features['ideas.model'] = ideasShare(task, found);
    }
    if (full.length === 0 || right < 0.5) {
      for (const part of againstParts) {
        if (!(await isRightIn([answer], part.judge))) continue;
        findings.features['part.model'] = part.points / task.points;
        break;
      }
    }
    return findings;
  };
};
