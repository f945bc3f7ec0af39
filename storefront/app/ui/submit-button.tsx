import clsx from "clsx"
import { LoaderCircle } from "lucide-react"
import type { ButtonHTMLAttributes, ReactNode } from "react"

interface SubmitButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  busy: boolean
  busyText: string
}

export function SubmitButton({
  busy,
  busyText,
  disabled,
  className,
  children,
  ...button
}: SubmitButtonProps): ReactNode {
  return (
    <button className={clsx("button", className)} disabled={busy || disabled} {...button}>
      {busy && <LoaderCircle size={18} className="animate-spin" />}
      {busy ? busyText : children}
    </button>
  )
}
