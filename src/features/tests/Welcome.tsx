import { t } from 'i18next';
import type { ReactNode } from 'react';
import { letters } from '../../domain/questions/rows';

const FILLED = [1, 3, 0, 2, 2];
const WRONG_ROW = 3;

function MarkedSheet(): ReactNode {
  return (
    <svg className="welcome-sheet" viewBox="0 0 260 320" aria-hidden="true">
      <rect className="paper" x="1" y="1" width="258" height="318" rx="8" />
      {[22, 238].flatMap((x) =>
        [22, 298].map((y) => (
          <g key={`${x} ${y}`}>
            <circle cx={x} cy={y} r="8" fill="none" stroke="currentColor" strokeWidth="3" />
            <circle cx={x} cy={y} r="3" />
          </g>
        )),
      )}
      <rect x="46" y="42" width="168" height="30" rx="3" fill="none" stroke="currentColor" />
      <path
        d="M56 63q7-22 10-6t8-2 8 1 9-1 8 2m10 3q5-20 9-7t8 0 9-1 12 0"
        fill="none"
        stroke="currentColor"
        strokeWidth="1.6"
        strokeLinecap="round"
      />
      {letters(4).map((letter, column) => (
        <text key={letter} x={82 + 32 * column} y="100">
          {letter}
        </text>
      ))}
      {FILLED.map((filled, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a fixed drawing
        <g key={row} transform={`translate(0 ${122 + 34 * row})`}>
          <text x="52" y="4">
            {row + 1}
          </text>
          {[0, 1, 2, 3].map((column) => (
            <circle
              key={column}
              cx={82 + 32 * column}
              r="10"
              stroke="currentColor"
              strokeWidth="1.3"
              fill={column === filled ? 'currentColor' : 'none'}
            />
          ))}
          <path
            className={row === WRONG_ROW ? 'cross' : 'tick'}
            d={row === WRONG_ROW ? 'M206-7l14 14m0-14l-14 14' : 'M204 0l7 7l13-16'}
          />
        </g>
      ))}
    </svg>
  );
}

/** The first screen of all. The children are the ways to start. */
export function Welcome({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="welcome">
      <div className="stack loose">
        <h1>{t('tests:welcome.title')}</h1>
        <p className="welcome-lead soft">{t('tests:welcome.lead')}</p>
        <div className="row">{children}</div>
      </div>
      <MarkedSheet />
      <ol className="welcome-steps">
        {['print', 'photograph', 'results'].map((step) => (
          <li key={step} className="stack tight">
            <h2>{t(`tests:welcome.${step}.title`)}</h2>
            <p className="soft">{t(`tests:welcome.${step}.text`)}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
