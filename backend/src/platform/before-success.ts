import type { MedusaResponse } from "@medusajs/framework/http"

/** Holds a successful reply back until `work` is done, so that the caller is never ahead of it. */
export function beforeSuccess(res: MedusaResponse, work: (reply: unknown) => Promise<void>): void {
  const [json, end] = [res.json.bind(res), res.end.bind(res)]
  let reply: unknown
  res.json = (body: unknown) => json((reply = body))
  res.end = ((...args: Parameters<typeof end>) => {
    res.end = end
    if (res.statusCode >= 400) return end(...args)
    void work(reply).then(() => end(...args))
    return res
  }) as typeof end
}
