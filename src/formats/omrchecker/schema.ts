import * as v from 'valibot';

const coordinate = v.pipe(v.number(), v.minValue(0), v.maxValue(100_000));
const extent = v.pipe(coordinate, v.minValue(1));
const size = v.strictTuple([extent, extent]);
const labels = v.array(v.pipe(v.string(), v.nonEmpty()));

const blockSchema = v.object({
  origin: v.strictTuple([coordinate, coordinate]),
  bubblesGap: v.number(),
  labelsGap: v.number(),
  fieldLabels: v.pipe(labels, v.nonEmpty()),
  fieldType: v.optional(v.string()),
  bubbleValues: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
  direction: v.optional(v.picklist(['horizontal', 'vertical'])),
  bubbleDimensions: v.optional(size),
  emptyValue: v.optional(v.string()),
});

const stepSchema = v.object({
  name: v.string(),
  options: v.optional(
    v.object({ relativePath: v.optional(v.string()), reference: v.optional(v.string()) }),
    {},
  ),
});

export const templateSchema = v.object({
  pageDimensions: size,
  bubbleDimensions: size,
  fieldBlocks: v.record(v.string(), blockSchema),
  preProcessors: v.optional(v.array(stepSchema), []),
  customLabels: v.optional(v.record(v.string(), labels), {}),
  outputColumns: v.optional(labels, []),
  emptyValue: v.optional(v.string(), ''),
});

export type Template = v.InferOutput<typeof templateSchema>;
export type TemplateBlock = v.InferOutput<typeof blockSchema>;
