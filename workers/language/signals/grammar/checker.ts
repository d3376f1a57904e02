import type { Evidence } from '../../../../src/domain/written/suggestion';

export type WritingError = NonNullable<Evidence['errors']>[number];
export type Checker = (text: string) => Promise<(WritingError & { rule: string; kind: string })[]>;

/** Everything that Harper objects to, matters of style included. */
export async function loadChecker(wasm: Uint8Array): Promise<Checker> {
  const { createBinaryModuleFromUrl, Dialect, LocalLinter } = await import('harper.js');
  const url = URL.createObjectURL(new Blob([wasm as Uint8Array<ArrayBuffer>], { type: 'application/wasm' }));
  const linter = new LocalLinter({
    binary: createBinaryModuleFromUrl(url, 'slim'),
    dialect: Dialect.British,
  });
  try {
    await linter.setup();
  } finally {
    URL.revokeObjectURL(url);
  }
  return async (text) =>
    Object.entries(await linter.organizedLints(text, { language: 'plaintext' })).flatMap(([rule, lints]) =>
      lints.map((lint) => {
        const span = lint.span();
        const error = {
          start: span.start,
          end: span.end,
          message: lint.message(),
          kind: lint.lint_kind(),
          rule,
        };
        span.free();
        lint.free();
        return error;
      }),
    );
}
