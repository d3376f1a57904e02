import { KEYWORD_SOURCES, type KeywordSource } from '../../../../src/domain/written/methods';
import type { Evidence } from '../../../../src/domain/written/suggestion';
import { fullAnswers, ideasShare, type Task } from '../../../../src/domain/written/task';
import { sum } from '../../text/counts';
import { type TaskWords, taskWords } from '../../text/task-words';
import { contentWords, wordsOf } from '../../text/words';
import type { Signal } from '../signal';
import { extractKeywords } from './extract';
import { type IndexedAnswer, indexAnswer, matchIdea, matchKeyword, type Phrase, phraseOf } from './match';
import { readThesaurus, type Thesaurus } from './synonyms';

type Keyword = Phrase & { worth: number };

/** One list for each model answer, since each is a whole answer by itself. */
function keywordLists(
  task: Task,
  source: KeywordSource,
  words: TaskWords,
  thesaurus?: Thesaurus,
): Keyword[][] {
  const lists =
    source === 'own'
      ? [task.keywords]
      : fullAnswers(task).map((text) =>
          extractKeywords(text, source, task.methods.keywordCount, words.novelty),
        );
  return lists
    .filter((list) => list.length > 0)
    .map((list) =>
      list.map((text) => ({
        ...phraseOf(text, words.weight, thesaurus),
        worth: source === 'own' ? 1 : Math.max(...contentWords(wordsOf(text)).map(words.novelty)),
      })),
    );
}

function bestList(lists: Keyword[][], answer: IndexedAnswer) {
  return lists
    .map((list) => {
      const results = list.map((keyword) => matchKeyword(keyword, answer));
      const earned = sum(results.map(({ credit }, index) => credit * list[index].worth));
      return {
        score: earned / sum(list.map(({ worth }) => worth)),
        matches: results.map(({ match }) => match),
      };
    })
    .reduce((best, next) => (next.score > best.score ? next : best));
}

/** `loadSynonyms` gives null where the list is not installed; words then match without it. */
export function keywordsSignal(loadSynonyms: () => Promise<Uint8Array | null>): Signal {
  let loaded: Thesaurus | undefined;
  async function loadThesaurus() {
    const list = loaded ? null : await loadSynonyms();
    if (list) loaded = readThesaurus(new TextDecoder().decode(list));
    return loaded;
  }

  return async (task) => {
    const words = taskWords(task);
    const thesaurus = task.methods.synonyms ? await loadThesaurus() : undefined;
    const sources = KEYWORD_SOURCES.map((source) => ({
      source,
      lists: keywordLists(task, source, words, thesaurus),
    })).filter(({ lists }) => lists.length > 0);
    const ideas = task.keyIdeas.map(({ text }) => phraseOf(text, words.weight, thesaurus));
    if (sources.length === 0 && ideas.length === 0) return null;
    const chosen = task.keywords.length > 0 ? 'own' : task.methods.keywordSource;
    const shown = (sources.find(({ source }) => source === chosen) ?? sources[0])?.source;

    return (text) => {
      const answer = indexAnswer(text, words.read(text));
      const features: Record<string, number> = {};
      const evidence: Evidence = {};
      for (const { source, lists } of sources) {
        const { score, matches } = bestList(lists, answer);
        features[`keywords.${source}`] = score;
        if (source === shown) evidence.keywords = matches;
      }
      if (ideas.length > 0) {
        evidence.ideas = ideas.map((idea) => matchIdea(idea, answer));
        features['ideas.words'] = ideasShare(
          task,
          evidence.ideas.map(({ found }) => found),
        );
      }
      return { features, evidence };
    };
  };
}
