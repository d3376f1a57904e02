export const DECIMAL_MARKS = ['point', 'comma', 'either'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Numbers and units in words are read in English and in one of these. */
export const WORD_LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'hi', 'zh'] as const;
export type WordLanguage = (typeof WORD_LANGUAGES)[number];

/** How a class writes numbers. The mark decides only spellings such as 1,000 and 1.000, which can be read two ways. */
export interface Notation {
  decimal: DecimalMark;
  language: WordLanguage;
}

export const UNKNOWN_NOTATION: Notation = { decimal: 'either', language: 'en' };

/** What is usual for a language tag such as `de` or `es-MX`. */
export function notationOf(tag: string): Notation {
  try {
    const [locale] = Intl.NumberFormat.supportedLocalesOf(tag.replace('_', '-'));
    if (!locale) return UNKNOWN_NOTATION;
    return {
      decimal: (1.5).toLocaleString(locale).includes(',') ? 'comma' : 'point',
      language: WORD_LANGUAGES.find((language) => language === locale.split('-')[0]) ?? 'en',
    };
  } catch {
    return UNKNOWN_NOTATION;
  }
}

/** The same notation with the mark that it does not use. `either` reads as `point` does. */
export function withOtherMark(notation: Notation): Notation {
  return { ...notation, decimal: notation.decimal === 'comma' ? 'point' : 'comma' };
}
