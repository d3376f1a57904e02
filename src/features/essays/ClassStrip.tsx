import { t } from 'i18next';
import { Copy, Star, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { MarkChip } from '../../ui/marking/MarkChip';
import { sameJson } from '../../ui/marking/use-steady';
import type { Essay, RankedClass } from './essays';

const SIGNS = { first: Star, flagged: TriangleAlert, copy: Copy };

interface PlaceProps extends Pick<Essay, 'id' | 'mark' | 'suggestion'> {
  name: string;
  signs: (keyof typeof SIGNS)[];
  isCurrent: boolean;
  onShow(id: string): void;
}

/** Drawn again only when it differs, since every letter typed in a comment gives the strip new essays. */
const Place = memo(
  ({ id, name, mark, suggestion, signs, isCurrent, onShow }: PlaceProps) => (
    <li>
      {/* The arrow keys go along the strip, so Tab need not stop at every essay. */}
      <button
        type="button"
        aria-current={isCurrent}
        tabIndex={isCurrent ? 0 : -1}
        title={name}
        onClick={() => onShow(id)}
      >
        <span className="strip-name">
          <span dir="auto">{name}</span>
          {signs.map((sign) => {
            const Icon = SIGNS[sign];
            return <Icon key={sign} className={sign} role="img" aria-label={t(`essays:sign.${sign}`)} />;
          })}
        </span>
        <MarkChip mark={mark} suggestion={suggestion} />
      </button>
    </li>
  ),
  sameJson,
);

interface Props extends Pick<RankedClass, 'essays' | 'first'> {
  current: Essay;
  nameOf(essay: Essay): string;
  /** Always the same function. */
  onShow(id: string): void;
}

export function ClassStrip({ essays, first, current, nameOf, onShow }: Props): ReactNode {
  const strip = useRef<HTMLOListElement>(null);
  const at = essays.indexOf(current);
  useEffect(() => {
    // By hand, since scrollIntoView would move the page too.
    const [list, item] = [strip.current, strip.current?.children[at] as HTMLElement | undefined];
    if (list && item) list.scrollLeft = item.offsetLeft - (list.clientWidth - item.clientWidth) / 2;
  }, [at]);

  return (
    <ol ref={strip} className="class-strip" aria-label={t('essays:strip')}>
      {essays.map((essay) => {
        const { id, mark, suggestion, flag, isOutgrown, copies } = essay;
        const signs = [
          first.includes(essay) && ('first' as const),
          (flag !== undefined || isOutgrown) && ('flagged' as const),
          copies.length > 0 && ('copy' as const),
        ].filter((sign) => sign !== false);
        return (
          <Place
            key={id}
            {...{ id, suggestion, signs, onShow }}
            mark={mark && { ...mark, text: '', built: undefined }}
            name={nameOf(essay)}
            isCurrent={essay === current}
          />
        );
      })}
    </ol>
  );
}
