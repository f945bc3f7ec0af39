import type { InferTypeOf } from "@medusajs/framework/types"
import { MedusaService, Module } from "@medusajs/framework/utils"
import { OutgoingMail } from "./models/outgoing-mail"

export const MAIL_MODULE = "mail"

export type MailRecord = InferTypeOf<typeof OutgoingMail>

export class MailService extends MedusaService({ OutgoingMail }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [MAIL_MODULE]: MailService
  }
}

export default Module(MAIL_MODULE, { service: MailService })
