import clsx from "clsx"
import { type ReactNode, type TextareaHTMLAttributes, useId } from "react"

interface TextBoxProps extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  label: string
  hint: string
  error?: string
}

export function TextBox({ label, hint, error, ...box }: TextBoxProps): ReactNode {
  const id = useId()
  return (
    <div>
      <label htmlFor={id} className="mb-1 block text-sm font-medium">
        {label}
      </label>
      <textarea
        id={id}
        rows={3}
        className="input block"
        aria-invalid={error ? true : undefined}
        aria-describedby={`${id}-note`}
        {...box}
      />
      <p
        id={`${id}-note`}
        className={clsx("mt-1 text-sm", error ? "font-medium text-red" : "text-muted")}
      >
        {error ?? hint}
      </p>
    </div>
  )
}
