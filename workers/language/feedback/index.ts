import type { FeedbackApi } from '../../../src/domain/written/generated';
import { answerBrief } from './answer-brief';
import { checked, mayBeQuoting } from './check';
import { essayBrief } from './essay-brief';
import { feedbackModel } from './model';
import ownWords from './own-words.json';

const MOST_REPLY_TOKENS = 110;

export const feedback: FeedbackApi = {
  async comment(request) {
    const brief = 'kind' in request ? essayBrief(request) : answerBrief(request);
    if (!brief) return { fault: 'nothing-to-add' };
    const reply = await (await feedbackModel()).reply(brief.prompt, MOST_REPLY_TOKENS, mayBeQuoting(brief));
    return checked(reply, brief, ownWords);
  },
};
