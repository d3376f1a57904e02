import type { ReactNode } from 'react';
import { isCorrected, isDoubtful, marksIn, type Page } from '../../domain/marking/pages';
import type { Field } from '../../domain/sheet/layout';
import type { AnswerEntry } from './AnswerList';
import { boxAround, fieldsOn } from './Picture';

interface Props {
  page: Page;
  /** By field name. The pupil number and the version have none. */
  entries: Map<string, AnswerEntry>;
  onClick(field: Field, value: string): void;
}

/** The readings, drawn over the photo. */
export function Overlay({ page, entries, onClick }: Props): ReactNode {
  return fieldsOn(page).map((field) => {
    const { name, bubbles, bubbleSize } = field;
    const entry = entries.get(name);
    const state = entry?.cell.state;
    const key = entry?.cell.printed?.shape.kind === 'row' ? entry.missedKey?.[0] : undefined;
    const marks = marksIn(page, name);
    const needsLook = state ? state === 'needs-look' : isDoubtful(page, name);
    const [rx, ry] = [0.62 * bubbleSize.width, 0.62 * bubbleSize.height];
    return (
      <g key={name} className={`reading ${state ?? ''}`} data-field={name}>
        {(needsLook || isCorrected(page, name)) && (
          <rect className={needsLook ? 'doubt' : 'corrected'} {...boxAround([field], 0.22)} rx={rx / 2} />
        )}
        {bubbles.map(({ value, x, y }) => {
          const isMarked = marks.includes(value);
          return (
            <g key={value} transform={`translate(${x} ${y})`}>
              {isMarked && state === 'wrong' && <path d={`M${-rx} ${ry}L${rx} ${-ry}`} />}
              {!isMarked && key?.includes(value) && <ellipse className="key" rx={rx / 3.5} ry={ry / 3.5} />}
              {/* biome-ignore lint/a11y/noStaticElementInteractions: the list beside it serves the keyboard */}
              <ellipse
                className={isMarked ? 'target marked' : 'target'}
                data-value={value}
                {...{ rx, ry }}
                onClick={() => onClick(field, value)}
              />
            </g>
          );
        })}
      </g>
    );
  });
}
