import type { SheetLayout } from '../../src/domain/sheet/layout';
import type { PageReading, RefusalCause } from '../../src/domain/sheet/reading';
import { readBubbles } from './bubbles/read';
import type { Grey } from './image/grey';
import { type ImportedSheet, locateImportedSheet } from './locate/imported-sheet';
import type { Located, Location } from './locate/located';
import { locateOwnSheet } from './locate/own-sheet';
import { flawOfPhoto, flawOfSheet } from './quality';

export interface SheetsExpected {
  own: SheetLayout[];
  imported: ImportedSheet[];
}

function* locations(photo: Grey, { own, imported }: SheetsExpected): Generator<Location> {
  if (own.length > 0) yield locateOwnSheet(photo, own);
  for (const sheet of imported) yield locateImportedSheet(photo, sheet);
}

export function readSheet(
  photo: Grey,
  expected: SheetsExpected,
): { reading: PageReading; located: Located } | RefusalCause {
  let cause: RefusalCause = 'no-sheet';
  for (const located of locations(photo, expected)) {
    // A sheet's own code outweighs any fit to a template.
    if (located === 'other-test') return located;
    if (typeof located === 'string') {
      if (located !== 'no-sheet') cause = located;
      continue;
    }
    const fields = flawOfSheet(located) ?? readBubbles(located);
    if (typeof fields === 'string') {
      cause = fields;
      continue;
    }
    const { layout, pageIndex, seat } = located;
    return { located, reading: { layoutId: layout.id, page: pageIndex + 1, seat, fields } };
  }
  return flawOfPhoto(photo) ?? cause;
}
