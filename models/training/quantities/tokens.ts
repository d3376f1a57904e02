// Reads rows of {text, lang} from standard input, and prints the tokens that the app would show the tagger.
import { createInterface } from 'node:readline';
import { mentionsIn } from '../../../src/domain/quantities/mentions';
import { notationOf } from '../../../src/domain/quantities/notation';
import { tokensAround } from '../../../workers/language/quantities/tokens';

for await (const line of createInterface({ input: process.stdin })) {
  const { text, lang } = JSON.parse(line);
  const { tokens, open } = tokensAround(text, mentionsIn(text, notationOf(lang)));
  const codePoints = (units: number): number => [...text.slice(0, units)].length;
  console.log(
    JSON.stringify({
      starts: tokens.map(({ start }) => codePoints(start)),
      traits: tokens.map(({ traits }) => traits),
      values: open.map(({ value }) => value),
      units: open.flatMap(({ unit }) => unit ?? []),
    }),
  );
}
