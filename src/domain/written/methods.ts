export const KEYWORD_SOURCES = ['own', 'tf-idf', 'counts', 'nouns', 'rake', 'yake'] as const;
export const WORD_MEASURES = ['levenshtein', 'jaccard', 'tf-idf'] as const;
/** These need the short-answer pack, and the last also the feedback pack. */
export const MODEL_MEASURES = ['cross-encoder', 'siamese', 'no-model-answer', 'zero-shot'] as const;
export const SUMMARIES = ['none', 'cosine', 'bm25', 'bm25l'] as const;

export const MODES = ['learned', 'by-hand'] as const;
export const SIMILARITIES = [...WORD_MEASURES, ...MODEL_MEASURES] as const;
/** The least and the most of each number in the settings. */
export const METHOD_RANGES = {
  keywordCount: { min: 1, max: 50 },
  allowedErrors: { min: 0, max: 100 },
  weight: { min: 0, max: 100 },
} as const;

export type KeywordSource = (typeof KEYWORD_SOURCES)[number];
export type WordMeasure = (typeof WORD_MEASURES)[number];
export type Similarity = WordMeasure | (typeof MODEL_MEASURES)[number];
export type Summary = (typeof SUMMARIES)[number];

/** How marks are suggested for one question: the settings under Advanced. */
export interface Methods {
  /** `learned` is the fusion, refitted from the teacher's marks. `by-hand` is the weighted mean set here. */
  mode: 'learned' | 'by-hand';
  keywordSource: KeywordSource;
  /** How many keywords are extracted from the model answers. */
  keywordCount: number;
  synonyms: boolean;
  similarity: Similarity;
  /** How a long answer is shortened before its words are compared. */
  summary: Summary;
  allowedErrors: number;
  /** Relative, each from 0 to 100. Only `grammar` counts in `learned` mode too. */
  weights: { keywords: number; similarity: number; grammar: number };
}

export const DEFAULT_METHODS: Methods = {
  mode: 'learned',
  keywordSource: 'tf-idf',
  keywordCount: 6,
  synonyms: false,
  similarity: 'tf-idf',
  summary: 'none',
  allowedErrors: 2,
  weights: { keywords: 50, similarity: 50, grammar: 0 },
};
