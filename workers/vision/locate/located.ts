import type { SheetLayout } from '../../../src/domain/sheet/layout';
import type { RefusalCause } from '../../../src/domain/sheet/reading';
import type { PlacedPage } from '../bubbles/page';

export interface Located {
  layout: SheetLayout;
  pageIndex: number;
  seat?: number;
  page: PlacedPage;
  /** Blocks that may lie a row or a column off, whose readings are never sure. */
  unsureBlocks: Set<string>;
}

export type Location = Located | RefusalCause;
