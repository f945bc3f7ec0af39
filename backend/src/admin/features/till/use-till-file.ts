import { useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query"
import { useState } from "react"
import type { TillFileReport } from "#contracts/till/report"
import { request } from "../../lib/request"
import { holdSheet } from "../import/sheet-field"

interface Choice {
  file: File
  /** Empty unless the file needs one. */
  day: string
}

export interface Shown extends Choice {
  report: TillFileReport
  isRecorded: boolean
}

export interface TillFile {
  shown: Shown | null
  preview: UseMutationResult<void, Error, Choice>
  record: UseMutationResult<void, Error, Choice>
  close: () => void
}

export function useTillFile(): TillFile {
  const queryClient = useQueryClient()
  const [shown, setShown] = useState<Shown | null>(null)
  const record = useMutation({
    networkMode: "always",
    mutationFn: async ({ file, day }: Choice) => {
      const input = { name: file.name, day }
      const report = await request("POST /admin/till/files", { input, file })
      setShown({ file, day, report, isRecorded: true })
    },
    // Other pages would otherwise show the stock as they last saw it.
    onSettled: () => queryClient.invalidateQueries({ refetchType: "none" }),
  })
  const preview = useMutation({
    networkMode: "always",
    mutationFn: async ({ file: chosen, day }: Choice) => {
      record.reset()
      const file = await holdSheet(chosen)
      const report = await request("POST /admin/till/preview", { input: { day }, file })
      setShown({ file, day, report, isRecorded: false })
    },
  })
  function close(): void {
    preview.reset()
    setShown(null)
  }
  return { shown, preview, record, close }
}
