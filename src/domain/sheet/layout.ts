/** Layout units: millimetres on our own sheets, the template's pixels on imported ones. Origin top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** `x` and `y` are the centre. */
export interface Bubble extends Point {
  value: string;
}

/** One row or column of bubbles: a question, or one digit of a number. */
export interface Field {
  name: string;
  /** Fields of one block are printed as one regular grid. */
  block: string;
  bubbleSize: Size;
  bubbles: Bubble[];
}

/** A reported value: the marks of its fields, joined in order. An unmarked field gives its `empty`. */
export interface Output {
  name: string;
  parts: { field: string; empty: string }[];
}

/** A place where the pupil writes: `name`, or the name of the field or question that it belongs to. */
export interface WritingBox extends Box {
  name: string;
  /** Set on the ruled box of a written answer. Its lines are equally high, and the last is the box's foot. */
  lines?: number;
}

export type Caption = 'number' | 'version' | 'continued';

/** Fixed print, such as a question's number. `caption` names a translated string in place of `text`. */
export type Label = Point & { size: number; align: 'left' | 'centre' | 'right' } & (
    | { text: string; maxWidth?: number }
    | { caption: Caption }
  );

export interface LayoutPage {
  fields: Field[];
  writingBoxes: WritingBox[];
  /** Centres of the small squares that correct a curled page. */
  anchors: Point[];
  labels: Label[];
  /** Lines round the digit grids, so that their rows are not taken for questions. */
  borders: Box[];
}

export type Paper = 'a4' | 'letter';
export type SheetsPerPage = 1 | 2 | 4;

/** How the page is found in a photo. All that follows is the same for every layout. */
export type Locator =
  | { kind: 'chalkmark'; format: 1; code: number; paper: Paper; perPage: SheetsPerPage }
  /** The whole picture is the page. */
  | { kind: 'picture' }
  /** The paper's edge, or a printed frame, is the page. */
  | { kind: 'outline' }
  /** The centres of four copies of `image` are the page's corners. */
  | { kind: 'markers'; image: Uint8Array<ArrayBuffer> }
  /** The page looks like `image`. */
  | { kind: 'reference'; image: Uint8Array<ArrayBuffer> };

/** Drives the PDF, the reader, the overlay and the simulator. Stored as it is, so that printed sheets keep reading. */
export interface SheetLayout extends Size {
  /** Derived from the content: equal layouts have equal ids. */
  id: string;
  locator: Locator;
  pages: LayoutPage[];
  outputs: Output[];
}
