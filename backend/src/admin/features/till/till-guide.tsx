import type { ReactElement } from "react"
import { londonClock } from "#contracts/common/dates"
import { useHasDuty } from "../../lib/use-role"
import { GuidePanel } from "../import/guide-panel"
import { TillKeyForm } from "./till-key-form"

const ADVICE = {
  "What the file needs":
    "Barcode or SKU, and Quantity. Add Receipt, Date and Time if the till gives them, and Total to see its sales in your margins.",
  "Sending it twice": "A sale is recorded once, so files can overlap. Keep to the same columns.",
  Refunds: "A quantity below zero, or a Type of Refund, puts the goods back on sale.",
  "Several tills": "Add a Till column, so that two receipts with one number are told apart.",
  "Without a file": (
    <>
      A till can post each sale to <code>/admin/till/sales</code> with a key, which an owner makes
      on this page. Give whoever sets it up <code>docs/till.md</code>.
    </>
  ),
}

export function TillGuide(): ReactElement {
  const isOwner = useHasDuty("owning")
  const { day } = londonClock(new Date())
  const example = `Receipt,Date,Time,Barcode,SKU,Name,Quantity,Total\r
1041,${day},09:05,,SOY-500,Light Soy Sauce,2,4.98\r
1042,${day},09:20,,SOY-500,Light Soy Sauce,-1,-2.49\r
`
  return (
    <>
      <GuidePanel title="What you can send" example={example} advice={ADVICE} />
      {isOwner && <TillKeyForm />}
    </>
  )
}
