import { unreadEssay } from '../../../src/domain/essays/reading';
import { isTooLong } from '../../../src/domain/essays/task';
import type { Assignment, EssayApi, ReadEssay } from '../../../src/domain/essays/workers';
import { PACKS } from '../../../src/domain/packs/manifest';
import type { Findings } from '../../../src/domain/written/suggestion';
import { installedVersion } from '../../runtime/packs';
import { essayPieces, essayScorer, essayTermWeights } from '../models';
import { installedChecker } from '../signals/grammar/installed';
import { fusedBands, plainBands, standardised } from './bands';
import { examiner } from './examine';
import { proofreadWith } from './proofread';
import { hashOf } from './terms';
import { modelInputs } from './windows';

const MODEL_FILES = ['essay.onnx', 'tokenizer.json'];

/** One essay a run, since 8-bit rounding would let essays in a batch affect each other. */
async function askModel(prompt: string, text: string): Promise<Findings> {
  const { bands, pooled } = await (await essayScorer()).run(modelInputs(await essayPieces(), prompt, text));
  return { features: { shown: hashOf(text) }, vectors: { bands: bands.data, pooled: pooled.data } };
}

function readerFor(assignment: Assignment, hasModel: boolean) {
  const examine = examiner(assignment);
  return async (text: string, kept?: Findings): Promise<ReadEssay> => {
    if (isTooLong(text)) return { reading: unreadEssay(text, 'too-long') };
    const examined = examine(text);
    if (!examined) return { reading: unreadEssay(text, text.trim() === '' ? 'blank' : 'gibberish') };
    const { judged, ...seen } = examined;
    const profile = { ...seen.profile, measures: standardised(seen.profile.measures) };
    if (!hasModel) return { reading: { ...seen, profile, bands: plainBands(profile) } };
    // What the model found holds only for the text that it was shown.
    const findings =
      kept?.features.shown === hashOf(judged) ? kept : await askModel(assignment.prompt, judged);
    const { bands, pooled } = findings.vectors ?? {};
    return {
      reading: {
        ...seen,
        profile: { ...profile, pooled },
        bands: fusedBands(profile, bands, await essayTermWeights()),
      },
      found: findings === kept ? undefined : findings,
    };
  };
}

const hasPack = async (): Promise<boolean> => (await installedVersion('essays')) !== null;

let latest: { key: string; read: ReturnType<typeof readerFor> } | undefined;

export const essays: EssayApi = {
  async essayFindingsKey({ prompt }) {
    const files = PACKS.essays.files.filter(({ name }) => MODEL_FILES.includes(name));
    return (await hasPack()) ? JSON.stringify([...files.map(({ sha256 }) => sha256), prompt]) : null;
  },

  async readEssays(assignment, texts) {
    const hasModel = await hasPack();
    const key = JSON.stringify([assignment, hasModel]);
    if (latest?.key !== key) latest = { key, read: readerFor(assignment, hasModel) };
    const { read } = latest;
    const results: ReadEssay[] = [];
    for (const { text, known } of texts) results.push(await read(text, known));
    return results;
  },

  async proofread(assignment, text) {
    const check = await installedChecker();
    return check && proofreadWith(check, assignment, text);
  },
};
