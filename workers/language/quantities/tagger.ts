// Settles by context what rules cannot: "5 in the box" against "5 in long", or "question 3".
import type { Mention } from '../../../src/domain/quantities/mentions';
import { loadModel, type Model } from '../../runtime/onnx';
import { installedVersion, readPackFile } from '../../runtime/packs';
import { REACH, TRAITS, tokensAround } from './tokens';

/** Outside, value and unit. */
const TAGS = 3;
/** Below even, since a quantity that is missed costs more than a label that is taken for one. */
const LEAST_ODDS = 0.25;
const GAP = new Array<number>(REACH * TRAITS).fill(0);

export interface Parsed {
  text: string;
  mentions: Mention[];
}

/** Gives each text's mentions again, with the open ones settled. */
export type Tagger = (texts: Parsed[]) => Promise<Mention[][]>;

function taggerOf(model: Model): Tagger {
  return async (texts) => {
    const seen = texts.map(({ text, mentions }) => tokensAround(text, mentions));
    const data = Int32Array.from(
      seen.flatMap(({ tokens }) =>
        tokens.length > 0 ? [...tokens.flatMap(({ traits }) => traits), ...GAP] : [],
      ),
    );
    if (data.length === 0) return texts.map(({ mentions }) => mentions);
    const { tags } = await model.run({ traits: { data, dims: [1, data.length / TRAITS, TRAITS] } });
    const isInside = (token: number): boolean => {
      const [outside, value, unit] = tags.data.subarray(token * TAGS, (token + 1) * TAGS);
      return Math.exp(value - outside) + Math.exp(unit - outside) > LEAST_ODDS;
    };
    let first = 0;
    return seen.map(({ tokens, open }, index) => {
      const settled = new Map(
        open.map(({ mention, value, unit }) => {
          // After a true quantity, a letter that the rules take for a unit nearly always is one.
          const isPlain = mention.unitHolds && mention.unit?.unit.symbol !== 'in';
          const unitHolds = unit === undefined ? mention.unitHolds : isPlain || isInside(first + unit);
          return [mention, { ...mention, isQuantity: isInside(first + value), unitHolds }];
        }),
      );
      if (tokens.length > 0) first += tokens.length + REACH;
      return texts[index].mentions.map((mention) => settled.get(mention) ?? mention);
    });
  };
}

let loaded: Promise<Tagger | null> | undefined;

/** Null without the pack. */
export async function installedTagger(): Promise<Tagger | null> {
  if (!(await installedVersion('quantities'))) return null;
  loaded ??= readPackFile('quantities', 'tagger.onnx').then(
    async (bytes) => bytes && taggerOf(await loadModel(bytes)),
  );
  return loaded;
}
