import { useEffectEvent, useLayoutEffect } from 'react';

export function isTyping({ target }: KeyboardEvent): boolean {
  const typedInto = 'input:not([type=radio], [type=checkbox]), textarea, select, dialog';
  return target instanceof Element && target.closest(typedInto) !== null;
}

/** Keys are named as in `KeyboardEvent.key`, in any letter case. A held key counts once. */
export function useHotkeys(actions: Record<string, (() => unknown) | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesAControl = event.key === 'Enter' && (event.target as Element).closest('a, button, summary');
    const picksARadio = event.key.startsWith('Arrow') && (event.target as Element).matches('[type=radio]');
    if (isTyping(event) || pressesAControl || picksARadio) return;
    const action = Object.entries(actions).find(
      ([key]) => key.toLowerCase() === event.key.toLowerCase(),
    )?.[1];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
