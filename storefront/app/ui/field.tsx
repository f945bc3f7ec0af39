import clsx from "clsx"
import { type InputHTMLAttributes, type ReactNode, useId } from "react"

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string
  hint?: string
  error?: string
}

export function Field({ label, hint, error, className, ...input }: FieldProps): ReactNode {
  const id = useId()
  const note = error ?? hint
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block text-sm font-medium">
        {label}
      </label>
      <input
        id={id}
        className="input read-only:border-line read-only:bg-paper read-only:text-muted"
        aria-invalid={error ? true : undefined}
        aria-describedby={note && `${id}-note`}
        {...input}
      />
      {note && (
        <p
          id={`${id}-note`}
          className={clsx("mt-1 text-sm", error ? "font-medium text-red" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  )
}
