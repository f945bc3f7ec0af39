export interface Link {
  productId: string
  targetId: string
}

function grouped(links: Link[], by: keyof Link, of: keyof Link): Map<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const link of links) {
    const group = groups.get(link[by])
    if (group) group.push(link[of])
    else groups.set(link[by], [link[of]])
  }
  return groups
}

/** Links of one kind, looked up from either end in the order given. */
export class Links {
  private readonly byProduct: Map<string, string[]>
  private readonly byTarget: Map<string, string[]>

  constructor(links: Link[]) {
    this.byProduct = grouped(links, "productId", "targetId")
    this.byTarget = grouped(links, "targetId", "productId")
  }

  targetsOf(productId: string): string[] {
    return this.byProduct.get(productId) ?? []
  }

  productsOf(targetId: string): string[] {
    return this.byTarget.get(targetId) ?? []
  }
}
