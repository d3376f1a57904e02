import CRC32 from 'crc-32';
import { imageDimensionsFromData } from 'image-dimensions';
import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import type { Locator, SheetLayout } from '../../domain/sheet/layout';
import { templateFields, templateOutputs } from './fields';
import { type Template, templateSchema } from './schema';

const LIMITS = { templateMegabytes: 1, imageMegabytes: 20, imageMegapixels: 50 };
const OTHER_DIALECTS = [
  ['template:oldDialect', /"(Dimensions|Concatenations)"\s*:/],
  ['template:devDialect', /"(templateDimensions|bubbleFieldType|fieldDetectionType)"\s*:/],
] as const;
const STEPS_WITHOUT_GEOMETRY = ['GaussianBlur', 'MedianBlur', 'Levels'];
const NOT_TEMPLATES = /^(config|evaluation)\.json$/i;

function parseTemplate(text: string): Template {
  const dialect = OTHER_DIALECTS.find(([, keys]) => keys.test(text));
  if (dialect) throw new InputError(dialect[0]);
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) throw new InputError('template:notJson', { detail: json.issues[0].received });
  const template = v.safeParse(templateSchema, json.output);
  if (template.success) return template.output;
  throw new InputError('template:badValue', { path: v.getDotPath(template.issues[0]) ?? 'pageDimensions' });
}

/** The last step that moves the page defines it. */
function locatingStep({
  preProcessors,
}: Template): { kind: 'picture' | 'outline' } | { kind: 'markers' | 'reference'; path: string } {
  const step = preProcessors.findLast(({ name }) => !STEPS_WITHOUT_GEOMETRY.includes(name));
  if (!step) return { kind: 'picture' };
  switch (step.name) {
    case 'CropPage':
      return { kind: 'outline' };
    case 'CropOnMarkers':
      return { kind: 'markers', path: step.options.relativePath ?? 'omr_marker.jpg' };
    case 'FeatureBasedAlignment':
      if (!step.options.reference) throw new InputError('template:badValue', { path: 'options.reference' });
      return { kind: 'reference', path: step.options.reference };
    default:
      throw new InputError('template:unknownStep', { name: step.name });
  }
}

async function locatorOf(template: Template, files: File[]): Promise<Locator> {
  const step = locatingStep(template);
  if (!('path' in step)) return step;
  const name = step.path.split(/[/\\]/).at(-1) ?? '';
  const file = files.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (!file) throw new InputError('template:missingImage', { name });
  const tooLarge = new InputError('template:imageTooLarge', { name, ...LIMITS });
  if (file.size > LIMITS.imageMegabytes * 1e6) throw tooLarge;
  const image = new Uint8Array(await file.arrayBuffer());
  const size = imageDimensionsFromData(image);
  if (!size) throw new InputError('template:badImage', { name });
  if (size.width * size.height > LIMITS.imageMegapixels * 1e6) throw tooLarge;
  return { kind: step.kind, image };
}

/** The paths, relative to the template, of the pictures that it needs. */
export function templateImageNames(json: string): string[] {
  const step = locatingStep(parseTemplate(json));
  return 'path' in step ? [step.path] : [];
}

/** `files` holds the template and its marker or reference image, and may hold the rest of its folder. */
export async function readOmrCheckerTemplate(files: File[]): Promise<SheetLayout> {
  const candidates = files.filter(({ name }) => /\.json$/i.test(name) && !NOT_TEMPLATES.test(name));
  const file = candidates.find(({ name }) => /^template\.json$/i.test(name)) ?? candidates[0];
  if (!file) throw new InputError('template:noTemplate');
  if (file.size > LIMITS.templateMegabytes * 1e6) throw new InputError('template:tooLarge', LIMITS);
  const template = parseTemplate(await file.text());
  const fields = templateFields(template);
  const outputs = templateOutputs(template, fields);
  const locator = await locatorOf(template, files);
  const hash = CRC32.str(JSON.stringify(template), 'image' in locator ? CRC32.buf(locator.image) : 0) >>> 0;
  return {
    id: `template-${hash.toString(16)}`,
    width: template.pageDimensions[0],
    height: template.pageDimensions[1],
    locator,
    pages: [{ fields, writingBoxes: [], anchors: [], labels: [], borders: [] }],
    outputs,
  };
}
