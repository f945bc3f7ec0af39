import { MedusaService, Module } from "@medusajs/framework/utils"
import { ProductReview } from "./models/product-review"

class ReviewsService extends MedusaService({ ProductReview }) {}

export default Module("reviews", { service: ReviewsService })
