export interface SiteLink {
  label: string
  to: string
}

export function links(paths: Record<string, string>): SiteLink[] {
  return Object.entries(paths).map(([label, to]) => ({ label, to }))
}

export const MAIN_LINKS = links({
  Home: "/home",
  Recipes: "/recipes",
  "Cooking Videos": "/live-cooking",
  "Food Culture": "/articles",
})

/** What a footer keeps when it has no room for its columns. */
export const LEGAL_LINKS = links({
  Terms: "/terms-conditions",
  Returns: "/returns",
  Privacy: "/privacy",
})

export const FOOTER_LINKS: Record<string, SiteLink[]> = {
  Shop: links({
    Groceries: "/products/groceries",
    "Shop from a List": "/list",
    Cuisines: "/cuisines",
    "Special Offers": "/special-offers",
    "Box Sale": "/box-sale",
    Shokugan: "/products/shokugan",
    "Gift Sets": "/gift-sets",
    "Gift Cards": "/gift-card",
  }),
  Help: links({
    Shipping: "/shipping",
    "Free Shipping": "/free-shipping",
    "Payment Methods": "/payment-methods",
    "Your Allergens": "/allergens",
    Returns: "/returns",
    FAQs: "/faqs",
    Support: "/support",
    Contact: "/contact",
  }),
  About: links({
    Blog: "/blog",
    "Live Cooking": "/live-cooking",
    Community: "/community",
    "About Us": "/about",
    Stores: "/stores",
    Careers: "/careers",
    Press: "/press",
    "Reviews Policy": "/reviews-policy",
    "Privacy Policy": "/privacy",
    "Terms and Conditions": "/terms-conditions",
  }),
}
