import type { Frame } from "#contracts/settings/frame"
import type { Visit } from "./visit.server"

export function loadFrame({ backend }: Visit): Promise<Frame> {
  return backend.read("GET /shop/frame")
}
