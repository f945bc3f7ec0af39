import { type ReactNode, useEffect, useId, useRef } from "react"

interface DialogProps {
  title: string
  onClose: () => void
  children: ReactNode
}

/** The browser's own modal dialog, which traps focus, closes on Escape and gives focus back. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal()
  }, [])
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className="panel m-auto w-md max-w-[calc(100vw-2rem)] animate-rise text-ink shadow-lift backdrop:bg-ink/60"
    >
      <h2 id={titleId} className="mb-2 text-2xl">
        {title}
      </h2>
      {children}
    </dialog>
  )
}
