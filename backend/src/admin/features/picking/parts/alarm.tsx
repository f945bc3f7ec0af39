import { clx, Prompt } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import { countOf } from "../../../lib/format"
import { DOUBLE_TAP_MS, useHasLasted } from "../use-has-lasted"
import { useTapShield } from "../use-tap-shield"
import { focusItself } from "./bottom-sheet"

interface AlarmProps {
  title: string
  messages: string[]
  /** Red is for something in the hand that must not be packed. */
  isRed?: boolean
  /** How many scans have come since it was raised. */
  held?: number
  failure?: string
  /** The last is the usual one, and nearest to the thumb. */
  answers: { label: string; onPress: () => void; isBusy?: boolean }[]
  children?: ReactNode
}

/** Covers the whole screen until one of its answers is pressed. */
export function Alarm({
  title,
  messages,
  isRed = false,
  held = 0,
  failure,
  answers,
  children,
}: AlarmProps): ReactElement {
  const isSeen = useHasLasted(DOUBLE_TAP_MS)
  useTapShield()
  return (
    <Prompt open>
      <Prompt.Content
        onOpenAutoFocus={focusItself}
        onCloseAutoFocus={(event) => event.preventDefault()}
        className={clx(
          "top-0 left-0 h-full max-w-none translate-x-0 translate-y-0 !animate-none items-center justify-center rounded-none border-0 text-white",
          isRed ? "bg-[#b91c1c]" : "bg-[#9a3412]",
        )}
      >
        <div className="flex min-h-0 w-full max-w-lg flex-col gap-y-3 p-4 max-sm:flex-1 sm:gap-y-6">
          <div
            role="log"
            tabIndex={0}
            className="flex flex-1 flex-col gap-y-4 overflow-y-auto pt-4 [overflow-wrap:anywhere] outline-none"
          >
            <Prompt.Title className="!text-4xl !leading-10 !font-medium !text-white">
              {title}
            </Prompt.Title>
            <Prompt.Description className="!text-xl whitespace-pre-line text-white">
              {messages.join("\n")}
            </Prompt.Description>
            {children && (
              <div className="bg-ui-bg-base text-ui-fg-base rounded-lg p-3 text-base">
                {children}
              </div>
            )}
          </div>
          <p role="alert" className="bg-black/40 rounded-lg p-3 text-base font-medium empty:hidden">
            {failure ??
              (held > 0 && `Answer this first. ${countOf(held, "scan")} kept for afterwards.`)}
          </p>
          <div className="flex flex-col gap-y-2">
            {answers.map(({ label, onPress, isBusy }, index) => (
              <button
                key={label}
                type="button"
                disabled={isBusy}
                aria-disabled={!isSeen}
                onClick={() => isSeen && onPress()}
                className={clx(
                  "min-h-14 rounded-lg border-2 border-white px-3 text-lg font-medium outline-2 outline-offset-2 outline-white focus-visible:outline disabled:opacity-60",
                  index === answers.length - 1 && "text-black bg-white",
                )}
              >
                {label}
              </button>
            ))}
          </div>
        </div>
      </Prompt.Content>
    </Prompt>
  )
}

export function AlarmList({ heading, entries }: { heading: string; entries: string[] }): ReactNode {
  if (entries.length === 0) return null
  return (
    <>
      <p className="font-medium">{heading}</p>
      <ul className="list-disc pl-5">
        {entries.map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
      </ul>
    </>
  )
}
