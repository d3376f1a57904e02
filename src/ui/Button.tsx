import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Link } from 'wouter';

interface Look {
  variant?: 'primary' | 'quiet';
  icon?: LucideIcon;
}

type ButtonProps = Look & ComponentProps<'button'>;

export function Button({ variant, icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${variant ?? ''}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button type="button" className="button quiet icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

export function LinkButton({
  variant,
  icon: Icon,
  to,
  children,
}: Look & { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={`button ${variant ?? ''}`}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

interface FileButtonProps
  extends ButtonProps,
    Pick<ComponentProps<'input'>, 'accept' | 'multiple' | 'capture'> {
  /** Picks a folder, and gives every file in it. */
  folder?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({
  accept,
  multiple,
  capture,
  folder,
  onFiles,
  ...button
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        {...{ accept, multiple, capture, webkitdirectory: folder ? '' : undefined }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Emptied, so that picking the same file again is a change too.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
