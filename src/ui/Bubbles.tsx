import type { KeyboardEvent, ReactNode } from 'react';

interface BubblesProps {
  label: string;
  values: string[];
  filled: string[];
  /** Drawn square, as boxes of which several may be ticked. */
  several?: boolean;
  onClick(value: string): void;
}

/** A row of bubbles. It is one stop for Tab: the arrow keys move within it, and a bubble's letter presses it. */
export function Bubbles({ label, values, filled, several, onClick }: BubblesProps): ReactNode {
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    const typed = values.find((value) => value.toUpperCase() === event.key.toUpperCase());
    if (neighbour === undefined && !typed) return;
    event.preventDefault();
    if (typed) onClick(typed);
    else (neighbour as HTMLElement | null)?.focus();
  }
  return (
    <fieldset className={`bubbles ${several ? 'several' : ''}`} aria-label={label}>
      {values.map((value, index) => (
        <button
          key={value}
          type="button"
          className="bubble"
          tabIndex={index === 0 ? 0 : -1}
          aria-pressed={filled.includes(value)}
          onClick={() => onClick(value)}
          onKeyDown={onKeyDown}
        >
          {value}
        </button>
      ))}
    </fieldset>
  );
}
