import { MedusaService, Module } from "@medusajs/framework/utils"
import { Article } from "./models/article"

export const ARTICLES_MODULE = "articles"

class ArticlesService extends MedusaService({ Article }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [ARTICLES_MODULE]: ArticlesService
  }
}

export default Module(ARTICLES_MODULE, { service: ArticlesService })
