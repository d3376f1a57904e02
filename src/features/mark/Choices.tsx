import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/hotkeys';

export interface Choice {
  label: string;
  /** The key that makes the choice. */
  key?: string;
  variant?: 'primary' | 'quiet';
  pressed?: boolean;
  run(): void;
}

/** Buttons that each have a key. */
export function Choices({ choices, className = '' }: { choices: Choice[]; className?: string }): ReactNode {
  useHotkeys(Object.fromEntries(choices.flatMap(({ key, run }) => (key ? [[key, run]] : []))));
  return (
    <div className={`row choices ${className}`}>
      {choices.map(({ label, key, variant, pressed, run }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two pupils may have one name
        <Button key={index} variant={variant} aria-pressed={pressed} aria-keyshortcuts={key} onClick={run}>
          {label}
          {key && key !== label && <kbd aria-hidden>{key}</kbd>}
        </Button>
      ))}
    </div>
  );
}
