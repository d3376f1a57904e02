import type { Placement } from '../geometry/placement';
import type { Grey } from '../image/grey';
import type { Grid } from './grid';
import { type SnappedField, snap } from './snap';
import { type Survey, surveyOf } from './survey';

/** A page of a layout, laid on a photo. */
export interface PlacedPage {
  photo: Grey;
  place: Placement;
  grid: Grid;
  survey: Survey;
  snapped: SnappedField[];
}

export function placePage(photo: Grey, place: Placement, grid: Grid): PlacedPage {
  const survey = surveyOf(photo, place, grid);
  return { photo, place, grid, survey, snapped: snap(survey, grid) };
}
