/** A file or text that is refused as a whole. `key` names its message in the `input` or `template` strings. */
export class InputError extends Error {
  constructor(
    readonly key: `${'input' | 'template'}:${string}`,
    readonly values: Record<string, string | number> = {},
  ) {
    super(key);
    this.name = 'InputError';
  }
}
