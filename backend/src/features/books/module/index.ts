import { MedusaService, Module } from "@medusajs/framework/utils"
import { IssuedDocument } from "./models/issued-document"

export const BOOKS_MODULE = "books"

export class BooksService extends MedusaService({ IssuedDocument }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [BOOKS_MODULE]: BooksService
  }
}

export default Module(BOOKS_MODULE, { service: BooksService })
