import { strFromU8, unzipSync } from 'fflate';

/** Word for the web numbers the part. */
const BODY = /^word\/document\d*\.xml$/;
/** Many times what the longest essay takes, however much it was edited. */
const MOST_BYTES = { packed: 2 ** 20, unpacked: 20 * 2 ** 20 };

/** A tag, as its closing slash, its name without a prefix and the rest; or else text. */
const TOKEN = /<(\/?)(?:[\w.-]+:)?([\w.-]*)([^<>]*)>|([^<]+)/g;
/** Tracked deletions, formatting as it was before a change, and a text box's second copy for old readers. */
const UNSEEN = new Set(['del', 'moveFrom', 'rPrChange', 'pPrChange', 'Fallback']);
const SIGNS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(/&(?:#(x[\da-f]+|\d+)|(amp|lt|gt|quot|apos));/gi, (_, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : ENTITIES[name],
  );
}

/** The text as Word shows it with every change accepted. */
function bodyText(xml: string): string {
  const parts: string[] = [];
  const open: { name: string; isUnseen: boolean; joinsNext?: boolean }[] = [];
  for (const [, closing, name, rest, text] of xml.matchAll(TOKEN)) {
    const parent = open.at(-1);
    const isUnseen = parent?.isUnseen ?? false;
    if (text !== undefined) {
      if (parent?.name === 't' && !isUnseen) parts.push(unescaped(text));
    } else if (closing) {
      if (open.pop()?.name !== name) throw new Error('Tags do not match');
      if (name === 'p' && !isUnseen && !parent?.joinsNext) parts.push('\n\n');
    } else if (rest.endsWith('/')) {
      if (isUnseen) continue;
      if (parent?.name === 'r') parts.push(SIGNS.get(name) ?? '');
      if (parent?.name !== 'rPr') continue;
      const [paragraph, owner] = [open.at(-3), open.at(-2)];
      if (owner?.name === 'r' && name === 'vanish') owner.isUnseen = !/"(0|false|off)"/.test(rest);
      if (paragraph && owner?.name === 'pPr' && UNSEEN.has(name)) paragraph.joinsNext = true;
    } else if (name) {
      open.push({ name, isUnseen: isUnseen || UNSEEN.has(name) });
    }
  }
  if (open.length > 0) throw new Error('The document breaks off');
  return parts.join('');
}

/** Without headers, footers, footnotes and comments. Null if it is too large to open. Throws if it is no Word file. */
export function docxText(bytes: Uint8Array): string | null {
  let isTooLarge = false;
  const [body] = Object.values(
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (!BODY.test(name)) return false;
        isTooLarge ||= size > MOST_BYTES.packed || originalSize > MOST_BYTES.unpacked;
        return !isTooLarge;
      },
    }),
  );
  if (isTooLarge) return null;
  if (!body) throw new Error('No document in the archive');
  return bodyText(strFromU8(body));
}
