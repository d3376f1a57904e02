import { Tokenizer as HubTokenizer } from '@huggingface/tokenizers';

export interface Tokenizer {
  /** With no special tokens added, and never shortened or padded. */
  encode(text: string): number[];
  decode(ids: number[]): string;
  /** Throws for a token that the vocabulary lacks. */
  idOf(token: string): number;
}

interface Definition {
  added_tokens: { id: number; content: string; special: boolean }[];
}

/** Takes the bytes of a `tokenizer.json`. */
export function loadTokenizer(json: Uint8Array): Tokenizer {
  const definition: Definition = JSON.parse(new TextDecoder().decode(json));
  // Otherwise a pupil who writes "[SEP]" would end their answer there, as the model sees it.
  const plainTokens = definition.added_tokens.filter(({ special }) => !special);
  const addedIds = new Map(definition.added_tokens.map(({ content, id }) => [content, id]));
  const tokenizer = new HubTokenizer({ ...definition, added_tokens: plainTokens }, {});
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode: (ids) => (ids.length > 0 ? tokenizer.decode(ids, { clean_up_tokenization_spaces: false }) : ''),
    idOf(token) {
      const id = addedIds.get(token) ?? tokenizer.token_to_id(token);
      if (id === undefined) throw new Error(`The vocabulary has no token ${token}`);
      return id;
    },
  };
}
