import { InputError } from '../../domain/input-error';
import type { Field, Output } from '../../domain/sheet/layout';
import type { Template, TemplateBlock } from './schema';

const MOST_BUBBLES = 5000;

const FIELD_TYPES = new Map<string, Pick<TemplateBlock, 'bubbleValues' | 'direction'>>([
  ['QTYPE_MCQ4', { bubbleValues: [...'ABCD'], direction: 'horizontal' }],
  ['QTYPE_MCQ5', { bubbleValues: [...'ABCDE'], direction: 'horizontal' }],
  ['QTYPE_MCQ4_RTL', { bubbleValues: [...'DCBA'], direction: 'horizontal' }],
  ['QTYPE_MCQ5_RTL', { bubbleValues: [...'EDCBA'], direction: 'horizontal' }],
  ['QTYPE_INT', { bubbleValues: [...'0123456789'], direction: 'vertical' }],
  ['QTYPE_INT_FROM_1', { bubbleValues: [...'1234567890'], direction: 'vertical' }],
]);

const tooMany = (): InputError => new InputError('template:tooManyBubbles', { limit: MOST_BUBBLES });

/** `q1..3` is q1, q2 and q3. */
function expandLabels(labels: string[]): string[] {
  let total = 0;
  return labels.flatMap((label) => {
    if (!label.includes('..')) return [label];
    const [, prefix, first, last] = /^([^.\d]*)(\d+)\.{2,3}(\d+)$/.exec(label) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length > 1)) throw new InputError('template:badRange', { label });
    total += length;
    if (total > MOST_BUBBLES) throw tooMany();
    return Array.from({ length }, (_, index) => `${prefix}${Number(first) + index}`);
  });
}

function blockFields(template: Template, name: string, block: TemplateBlock, room: number): Field[] {
  const type = FIELD_TYPES.get(block.fieldType ?? '');
  const { bubbleValues = type?.bubbleValues, direction = type?.direction } = block;
  if (!bubbleValues || !direction) {
    const key = block.fieldType ? 'template:unknownFieldType' : 'template:noFieldType';
    throw new InputError(key, { block: name, type: block.fieldType ?? '' });
  }
  const labels = expandLabels(block.fieldLabels);
  if (labels.length * bubbleValues.length > room) throw tooMany();
  const [width, height] = block.bubbleDimensions ?? template.bubbleDimensions;
  const [pageWidth, pageHeight] = template.pageDimensions;
  return labels.map((label, labelIndex) => ({
    name: label,
    block: name,
    bubbleSize: { width, height },
    bubbles: bubbleValues.map((value, valueIndex) => {
      const steps = [valueIndex * block.bubblesGap, labelIndex * block.labelsGap];
      const [across, down] = direction === 'horizontal' ? steps : steps.reverse();
      const x = block.origin[0] + across + width / 2;
      const y = block.origin[1] + down + height / 2;
      if (x < 0 || y < 0 || x > pageWidth || y > pageHeight)
        throw new InputError('template:offPage', { block: name });
      return { value, x, y };
    }),
  }));
}

function refuseRepeats(labels: string[]): void {
  const seen = new Set<string>();
  for (const label of labels) {
    if (seen.has(label)) throw new InputError('template:repeatedLabel', { label });
    seen.add(label);
  }
}

export function templateFields(template: Template): Field[] {
  const fields: Field[] = [];
  for (const [name, block] of Object.entries(template.fieldBlocks)) {
    const used = fields.reduce((total, { bubbles }) => total + bubbles.length, 0);
    fields.push(...blockFields(template, name, block, MOST_BUBBLES - used));
  }
  if (fields.length === 0) throw new InputError('template:noFields');
  refuseRepeats(fields.map(({ name }) => name));
  return fields;
}

/** By leading text, with case, and then by the first number. */
function inDefaultOrder(a: string, b: string): number {
  const [[, textA, numberA], [, textB, numberB]] = [a, b].map((label) => /^(\D*)(\d*)/.exec(label) ?? []);
  if (textA !== textB) return (textA ?? '') < (textB ?? '') ? -1 : 1;
  return Number(numberA) - Number(numberB);
}

export function templateOutputs(template: Template, fields: Field[]): Output[] {
  const empties = new Map(
    fields.map(({ name, block }) => [name, template.fieldBlocks[block].emptyValue ?? template.emptyValue]),
  );
  const joined = Object.entries(template.customLabels).map(
    ([name, parts]) => [name, expandLabels(parts)] as const,
  );
  const parts = joined.flatMap(([, labels]) => labels);
  refuseRepeats(parts);
  const alone = fields.filter(({ name }) => !parts.includes(name)).map(({ name }) => [name, [name]] as const);
  const columns = new Map<string, readonly string[]>([...joined, ...alone]);
  refuseRepeats([...joined, ...alone].map(([name]) => name));

  const listed = expandLabels(template.outputColumns);
  refuseRepeats(listed);
  return (listed.length > 0 ? listed : [...columns.keys()].sort(inDefaultOrder)).map((name) => ({
    name,
    parts: (columns.get(name) ?? [name]).map((field) => {
      const empty = empties.get(field);
      if (empty === undefined) throw new InputError('template:unknownLabel', { label: field });
      return { field, empty };
    }),
  }));
}
