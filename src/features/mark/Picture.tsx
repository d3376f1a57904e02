import { t } from 'i18next';
import type { ReactNode } from 'react';
import type { Page } from '../../domain/marking/pages';
import { boundsOf } from '../../domain/sheet/bounds';
import type { Box, Field, LayoutPage } from '../../domain/sheet/layout';
import { answerBoxes, LINE_HEIGHT } from '../../domain/sheet/writing';
import { db, imageBlob } from '../../storage/database';
import { useObjectUrl } from '../../ui/use-object-url';

async function loadPicture(scanId: string): Promise<Blob | undefined> {
  const picture = await db.pictures.get(scanId);
  return picture && imageBlob(picture);
}

function layoutPage({ printing, scan }: Page): LayoutPage {
  return printing.layout.pages[scan.page - 1];
}

/** The page's fields, where they lie on its picture. */
export function fieldsOn(page: Page, names?: string[]): Field[] {
  return layoutPage(page)
    .fields.filter(({ name }) => !names || names.includes(name))
    .map((field) => {
      const { x, y } = page.scan.fields[field.name].shift;
      return {
        ...field,
        bubbles: field.bubbles.map((bubble) => ({ ...bubble, x: bubble.x + x, y: bubble.y + y })),
      };
    });
}

/** The box round the fields' bubbles, with a margin in bubbles. */
export function boxAround(fields: Field[], margin: number): Box {
  const bubbles = fields.flatMap((field) => field.bubbles);
  const { width, height } = fields[0].bubbleSize;
  return boundsOf(bubbles, width * (margin + 0.5), height * (margin + 0.5));
}

/** The page from its top to the last bubble or box: a short test leaves most of the paper empty. */
function usedPart(page: Page): Box {
  const { width, height, locator } = page.printing.layout;
  const { fields } = layoutPage(page);
  const feet = [
    ...fields.map((field) => boxAround([field], 2)).map((box) => box.y + box.height),
    // Writing may run on under the last box.
    ...answerBoxes(layoutPage(page)).map((box) => box.y + box.height + 3 * LINE_HEIGHT),
  ];
  const bottom =
    locator.kind === 'chalkmark' && feet.length > 0 ? Math.min(height, Math.max(...feet)) : height;
  return { x: 0, y: 0, width, height: bottom };
}

/** A part of the straightened photo. The children are drawn over it in the layout's units. */
export function Picture({
  page,
  box,
  label,
  className = '',
  children,
}: {
  page: Page;
  box?: Box;
  label: string;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const { width, height } = page.printing.layout;
  const shown = box ?? usedPart(page);
  const viewBox = `${shown.x} ${shown.y} ${shown.width} ${shown.height}`;
  return (
    <svg className={`picture ${className}`} viewBox={viewBox} role="img" aria-label={label}>
      {/* Cuts the photo off at the box, where the outer element is wider. */}
      <svg {...shown} viewBox={viewBox} aria-hidden="true">
        <rect {...shown} fill="#fff" />
        <image
          href={useObjectUrl(page.scan.id, loadPicture)}
          width={width}
          height={height}
          preserveAspectRatio="none"
        />
        {children}
      </svg>
    </svg>
  );
}

/** The fields enlarged, with their neighbours veiled and, for a single one, its values beside the bubbles. */
export function FieldsCrop({ page, names }: { page: Page; names: string[] }): ReactNode {
  const fields = fieldsOn(page, names);
  if (fields.length === 0) return null;
  const [around, clear] = [boxAround(fields, 1.4), boxAround(fields, 0.25)];
  // The digits that the pupil wrote above the columns often say what was meant.
  const written = layoutPage(page).writingBoxes.filter(({ name }) => names.includes(name));
  const top = Math.min(around.y, ...written.map(({ y }) => y - 1));
  const box = { ...around, y: top, height: around.y + around.height - top };
  const outline = ({ x, y, width, height }: Box): string => `M${x} ${y}h${width}v${height}h${-width}z`;
  const [{ bubbles, bubbleSize }] = fields;
  const isRow = bubbles.every(({ y }) => y === bubbles[0].y);
  return (
    <Picture
      page={page}
      box={box}
      label={t('mark:enlarged')}
      className={box.height > box.width ? 'crop tall' : 'crop'}
    >
      {fields.length === 1 && <path className="veil" d={outline(box) + outline(clear)} />}
      <rect className="frame" {...clear} />
      {fields.length === 1 &&
        bubbles.map(({ value, x, y }) => (
          <text
            key={value}
            x={isRow ? x : x - 1.25 * bubbleSize.width}
            y={isRow ? y - 1.25 * bubbleSize.height : y}
            fontSize={0.6 * bubbleSize.height}
          >
            {value}
          </text>
        ))}
    </Picture>
  );
}

/** Where the pupil wrote their name. An imported sheet does not say where that is, so all of it shows. */
export function NameCrop({ page }: { page: Page }): ReactNode {
  const name = layoutPage(page).writingBoxes.find((box) => box.name === 'name');
  const box = name && { x: name.x - 2, y: name.y - 2, width: name.width + 4, height: name.height + 4 };
  return <Picture page={page} box={box} label={t('mark:nameBox')} className={box ? 'name-crop' : 'whole'} />;
}
