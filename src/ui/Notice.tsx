import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { info: Info, look: TriangleAlert, error: CircleAlert };

export function Notice({
  tone = 'info',
  text,
  children,
}: {
  tone?: keyof typeof ICONS;
  text: string;
  children?: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon />
      <p>{text}</p>
      {children}
    </div>
  );
}

/** A screen with nothing on it yet. The children are what to do next. */
export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <p className="soft">{text}</p>
      <div className="row">{children}</div>
    </div>
  );
}
