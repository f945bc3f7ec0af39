import { SHOP_KEY_HEADER } from "../../backend/src/contracts/common/refusal"
import { Failure } from "../failure"
import { loadSecrets } from "./data-dir"
import { readRunningRecord } from "./services"

/** Calls one of the /shop routes of the shop that is running from `dataDir`. */
export async function askBackend(
  dataDir: string,
  method: "GET" | "POST",
  route: string,
  upload?: Pick<RequestInit, "body" | "signal">,
): Promise<Response> {
  try {
    const { backendPort } = readRunningRecord(dataDir)
    return await fetch(`http://127.0.0.1:${backendPort}/shop/${route}`, {
      ...upload,
      method,
      headers: { [SHOP_KEY_HEADER]: loadSecrets(dataDir).shopKey },
    })
  } catch {
    throw new Failure("The shop is not answering: wait until it has opened, then run this again.")
  }
}
