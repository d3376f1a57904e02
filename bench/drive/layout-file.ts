import * as v from 'valibot';

const point = { x: v.number(), y: v.number() };
const size = { width: v.number(), height: v.number() };

/** As much of a `layout.json` as the reader relies on. */
const LayoutFile = v.object({
  ...size,
  id: v.string(),
  locator: v.object({
    kind: v.literal('chalkmark'),
    code: v.number(),
    paper: v.picklist(['a4', 'letter']),
    perPage: v.picklist([1, 2, 4]),
  }),
  pages: v.pipe(
    v.array(
      v.object({
        anchors: v.array(v.object(point)),
        fields: v.array(
          v.object({
            name: v.string(),
            bubbleSize: v.object(size),
            bubbles: v.array(v.object({ ...point, value: v.string() })),
          }),
        ),
      }),
    ),
    v.nonEmpty(),
  ),
  outputs: v.array(v.object({ name: v.string(), parts: v.array(v.object({ field: v.string() })) })),
});

/** Whatever does not claim to be our own layout is left to the template importer, which explains its refusals. */
export function layoutKind(text: string): 'layout' | 'damaged layout' | 'template' {
  if (!/"locator"\s*:/.test(text)) return 'template';
  return v.is(v.pipe(v.string(), v.parseJson(), LayoutFile), text) ? 'layout' : 'damaged layout';
}
