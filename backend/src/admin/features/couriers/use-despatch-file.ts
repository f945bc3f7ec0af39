import { useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query"
import { useState } from "react"
import type { DespatchReport } from "#contracts/couriers/despatch"
import type { Carrier } from "#contracts/delivery/carriers"
import { request } from "../../lib/request"
import { holdSheet } from "../import/sheet-field"

interface Choice {
  file: File
  carrier: Carrier | null
}

export interface Shown extends Choice {
  report: DespatchReport
  isRecorded: boolean
}

export interface DespatchFile {
  shown: Shown | null
  preview: UseMutationResult<void, Error, Choice>
  record: UseMutationResult<void, Error, Choice>
  close: () => void
}

export function useDespatchFile(): DespatchFile {
  const queryClient = useQueryClient()
  const [shown, setShown] = useState<Shown | null>(null)
  const record = useMutation({
    networkMode: "always",
    // A long file takes several turns, each of which finds the earlier ones' orders done.
    async mutationFn({ file, carrier }: Choice) {
      const input = { name: file.name, carrier: carrier ?? "" }
      let orders: DespatchReport["orders"] = []
      for (let waiting = 1; waiting > 0;) {
        const turn = await request("POST /admin/couriers/despatch-files", { input, file })
        const alreadyDone = Math.max(turn.alreadyDone - orders.length, 0)
        orders = [...orders, ...turn.orders]
        waiting = turn.waiting
        setShown({ file, carrier, report: { ...turn, orders, alreadyDone }, isRecorded: true })
      }
    },
    onSettled: () => queryClient.invalidateQueries({ refetchType: "none" }),
  })
  const preview = useMutation({
    networkMode: "always",
    async mutationFn({ file: chosen, carrier }: Choice) {
      record.reset()
      const [file, input] = [await holdSheet(chosen), { carrier: carrier ?? "" }]
      const report = await request("POST /admin/couriers/despatch-preview", { input, file })
      setShown({ file, carrier, report, isRecorded: false })
    },
  })
  return { shown, preview, record, close: () => setShown(null) }
}
