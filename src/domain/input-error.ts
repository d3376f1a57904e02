/** A file or text that is refused as a whole. `key` names its message in one of these sets of strings. */
export class InputError extends Error {
  constructor(
    readonly key: `${'input' | 'template' | 'essays'}:${string}`,
    readonly values: Record<string, string | number> = {},
  ) {
    super(key);
    this.name = 'InputError';
  }
}
