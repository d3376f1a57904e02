import { type ComponentProps, type ReactNode, useState } from 'react';

interface Props extends Omit<ComponentProps<'textarea'>, 'value'> {
  value: string;
  onText(text: string): unknown;
}

/** Grows with its text and saves as it is typed. What was typed stays on screen until the stored text catches up. */
export function LiveTextArea({ value, onText, ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<{ text: string; left: boolean }>();
  if (typed?.left && typed.text === value) setTyped(undefined);
  return (
    <textarea
      className="input growing"
      rows={1}
      value={typed?.text ?? value}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped({ text, left: false });
        onText(text);
      }}
      onBlur={() => setTyped(typed && { ...typed, left: true })}
      {...rest}
    />
  );
}
