import { MedusaService, Module } from "@medusajs/framework/utils"
import { ChatMessage } from "./models/chat-message"
import { LiveProposal } from "./models/live-proposal"
import { LiveSession } from "./models/live-session"

export const LIVE_MODULE = "live"

class LiveService extends MedusaService({ LiveSession, ChatMessage, LiveProposal }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [LIVE_MODULE]: LiveService
  }
}

export default Module(LIVE_MODULE, { service: LiveService })
