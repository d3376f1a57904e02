import type { Box, Point } from './layout';

export function boundsOf(points: Point[], marginX: number, marginY = marginX): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - marginX;
  const y = Math.min(...ys) - marginY;
  return { x, y, width: Math.max(...xs) + marginX - x, height: Math.max(...ys) + marginY - y };
}
