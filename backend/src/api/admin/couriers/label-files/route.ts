import { fileLabels, LABEL_COLUMNS } from "#features/couriers"
import { sendCsv } from "#platform/csv"
import { handle } from "#platform/handle"
import { askerOf } from "#platform/requests"

const NAMES = { clickAndDrop: "click-and-drop", general: "parcels" }

export const POST = handle("POST /admin/couriers/label-files", async (req, res) => {
  const input = req.input()
  const labels = await fileLabels(req.scope, input, askerOf(req).key)
  sendCsv(res, NAMES[input.format], labels, LABEL_COLUMNS[input.format])
})
