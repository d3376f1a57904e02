import { t } from 'i18next';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { parseDecimal } from '../domain/columns';

interface FieldProps {
  label: string;
  hint?: string;
  children(control: { id: string; 'aria-describedby'?: string }): ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface LiveInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  /** Called on every change. Returns what is wrong, if the text was not taken. */
  onText(text: string): string | undefined | Promise<unknown>;
}

/** Saves as it is typed, and keeps the typed text on screen until the focus leaves, or a mistake until it is put right. */
export function LiveInput({ value, onText, className = '', ...rest }: LiveInputProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; problem?: string }>();
  return (
    <>
      <input
        className={`input ${className}`}
        autoComplete="off"
        value={typed?.text ?? value}
        aria-invalid={typed?.problem !== undefined}
        onChange={({ currentTarget: { value: text } }) => {
          const outcome = onText(text);
          setTyped({ text, problem: typeof outcome === 'string' ? outcome : undefined });
        }}
        onBlur={() => !typed?.problem && setTyped(undefined)}
        {...rest}
      />
      {typed?.problem && (
        <span className="problem" role="alert">
          {typed.problem}
        </span>
      )}
    </>
  );
}

export function TextField({
  label,
  value,
  onChange,
  ...rest
}: { label: string; value: string; onChange(text: string): void } & Pick<
  ComponentProps<'input'>,
  'placeholder' | 'inputMode'
>): ReactNode {
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          {...rest}
          className="input"
          autoComplete="off"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

interface NumberFieldProps extends Omit<FieldProps, 'children'> {
  value: number;
  min: number;
  max: number;
  whole?: boolean;
  onChange(value: number): void;
}

export function NumberField({ value, min, max, whole, onChange, ...field }: NumberFieldProps): ReactNode {
  function take(text: string): string | undefined {
    const number = parseDecimal(text);
    if (number === null || number < min || number > max || (whole && !Number.isInteger(number))) {
      return t(whole ? 'common:wholeNumberBetween' : 'common:numberBetween', { min, max });
    }
    onChange(number);
    return undefined;
  }
  return (
    <Field {...field}>
      {(control) => (
        <LiveInput
          {...control}
          className="short"
          inputMode={whole ? 'numeric' : 'decimal'}
          value={String(value)}
          onText={take}
        />
      )}
    </Field>
  );
}

interface Choices<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; disabled?: boolean }[];
  onChange(value: NoInfer<Value>): void;
}

/** A choice shows at once, though the stored value takes a moment to follow. */
function useChoice<Value>(stored: Value, onChange: (value: Value) => void): [Value, (value: Value) => void] {
  const [choice, setChoice] = useState({ stored, value: stored });
  if (choice.stored !== stored) setChoice({ stored, value: stored });
  return [
    choice.value,
    (value) => {
      setChoice({ stored, value });
      onChange(value);
    },
  ];
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
  ...rest
}: Choices<Value> & { id?: string; className?: string }): ReactNode {
  const [shown, choose] = useChoice(value, onChange);
  return (
    <select
      className="input"
      aria-label={label}
      value={shown}
      onChange={(event) => choose(event.target.value as Value)}
      {...rest}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function SelectField<Value extends string>({
  hint,
  ...select
}: Choices<Value> & { hint?: string }): ReactNode {
  return (
    <Field label={select.label} hint={hint}>
      {(control) => <Select {...select} {...control} />}
    </Field>
  );
}

export function Segments<Value extends string | number | boolean>({
  label,
  value,
  options,
  onChange,
  hint,
}: Choices<Value> & { hint?: string }): ReactNode {
  const name = useId();
  const [shown, choose] = useChoice(value, onChange);
  return (
    <fieldset>
      <legend className="field-label">{label}</legend>
      <div className="segments">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === shown}
              disabled={option.disabled}
              onChange={() => choose(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  const [shown, choose] = useChoice(checked, onChange);
  return (
    <label className="checkbox">
      <input type="checkbox" checked={shown} onChange={(event) => choose(event.target.checked)} />
      {label}
    </label>
  );
}

/** Options whose label is the value itself. */
export function plainOptions<Value extends string | number>(
  values: readonly Value[],
): Choices<Value>['options'] {
  return values.map((value) => ({ value, label: String(value) }));
}
