import { analyse } from 'chardet';

/** chardet can rank a legacy encoding above valid UTF-8 that has only a few accents, which it scores 80. */
function encodingOf(bytes: Uint8Array): string | undefined {
  const guesses = analyse(bytes);
  return (guesses.find(({ name, confidence }) => name === 'UTF-8' && confidence >= 80) ?? guesses[0])?.name;
}

/** In whatever encoding it was saved. Throws for what is no plain text. */
export function plainText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they mark a binary file
  if (/^%PDF|^\{\\rtf|^\s*<[!?a-z]|[\0-\x08]/i.test(text)) throw new Error('Not plain text');
  return text;
}
