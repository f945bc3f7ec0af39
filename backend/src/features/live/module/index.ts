import { MedusaService, Module } from "@medusajs/framework/utils"
import { LiveProposal } from "./models/live-proposal"
import { ChatCursor, ChatMessage, LiveSession } from "./models/live-session"

export const LIVE_MODULE = "live"

class LiveService extends MedusaService({ LiveSession, ChatMessage, ChatCursor, LiveProposal }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [LIVE_MODULE]: LiveService
  }
}

export default Module(LIVE_MODULE, { service: LiveService })
