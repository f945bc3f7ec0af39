import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ImportEvent } from "#contracts/import/job"
import { recordWrite } from "#features/audit"
import { readImportUpload, startImport } from "#features/import"
import { describeError } from "#platform/describe-error"

/** For `npm run import`. The import stops if the command does. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { content, options } = await readImportUpload(req)
  const send = (event: ImportEvent): void => void res.write(`${JSON.stringify(event)}\n`)
  const command = new AbortController()
  res.on("close", () => command.abort())
  res.type("application/x-ndjson")
  const outcome = startImport(req.scope, content, options, {
    signal: command.signal,
    onProgress: (progress) => send({ progress }),
  }).then(
    (report) => ({ report }),
    (error: unknown) => ({ failure: describeError(error) }),
  )
  if (!options.dryRun) {
    await recordWrite(req.scope, {
      actorId: "npm run import",
      userAgent: "",
      method: "POST",
      target: { resource: "catalogue", recordId: null, rest: ["import"] },
      repliedId: null,
      before: null,
      request: { name: options.name, pictures: String(options.pictures) },
    })
  }
  send(await outcome)
  res.end()
}
