import type { Evidence } from '../../../../src/domain/written/suggestion';

export type WritingError = NonNullable<Evidence['errors']>[number];
export type Objection = WritingError & { rule: string; kind: string };
export type Checker = (text: string) => Promise<Objection[]>;

export const SPELLING_RULE = 'SpellCheck';

/** Everything that Harper objects to, matters of style included, except a spelling that is right in Britain or America. */
export async function loadChecker(wasm: Uint8Array): Promise<Checker> {
  const { createBinaryModuleFromUrl, Dialect, LocalLinter } = await import('harper.js');
  // Harper takes only an address.
  const url = URL.createObjectURL(new Blob([wasm as Uint8Array<ArrayBuffer>], { type: 'application/wasm' }));
  const binary = createBinaryModuleFromUrl(url, 'slim');
  await binary.setup().finally(() => URL.revokeObjectURL(url));

  const [british, american] = [Dialect.British, Dialect.American].map((dialect): Checker => {
    const linter = new LocalLinter({ binary, dialect });
    return async (text) =>
      Object.entries(await linter.organizedLints(text, { language: 'plaintext' })).flatMap(([rule, lints]) =>
        lints.map((lint) => {
          const span = lint.span();
          const { start, end } = span;
          const objection = { start, end, message: lint.message(), kind: lint.lint_kind(), rule };
          span.free();
          lint.free();
          return objection;
        }),
      );
  });

  return async (text) => {
    const objections: Objection[] = [];
    for (const objection of await british(text)) {
      const isAmerican =
        objection.rule === SPELLING_RULE &&
        (await american(text.slice(objection.start, objection.end))).every(
          ({ rule }) => rule !== SPELLING_RULE,
        );
      if (!isAmerican) objections.push(objection);
    }
    return objections;
  };
}
