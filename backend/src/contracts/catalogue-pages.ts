import type { ArticleCard } from "./article-card"
import type { Category, CategoryLink, ProductCard, ProductDetail } from "./catalogue"
import type { ContentHit } from "./editorial"
import type { PictureRef } from "./pictures"
import type { RecipeCard } from "./recipes"
import type { HeroSlide } from "./shop"
import type { ProductVideo } from "./videos"

export interface ProductPage {
  product: ProductDetail
  related: ProductCard[]
  videos: ProductVideo[]
  articles: ArticleCard[]
  recipes: RecipeCard[]
}

export interface HomePage {
  slides: HeroSlide[]
  categories: Category[]
  bestSellers: ProductCard[]
  recipes: RecipeCard[]
  featured: ProductCard[]
  onSale: ProductCard[]
  newest: ProductCard[]
  video: ProductVideo | null
}

export interface Cuisine extends CategoryLink {
  count: number
  pictures: PictureRef[]
}

export interface Suggestions {
  products: ProductCard[]
  categories: CategoryLink[]
  content: ContentHit[]
  total: number
  hiddenNote: string | null
}
