import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  createProductCategoriesWorkflow,
  updateProductCategoriesWorkflow,
} from "@medusajs/medusa/core-flows"
import {
  type CategoryForm,
  categoryFormSchema,
  type CategoryRow,
} from "#contracts/catalogue/category-form"
import { readCategoryRows } from "#medusa/tables/category-rows"
import { withLock } from "#platform/locks"
import { mergeEdit } from "#platform/merge-edit"
import { addOnce } from "#platform/once"
import { refuseMissingPictures } from "#platform/pictures/check-picture"
import { notFound, parseOrRefuse, wrongField } from "#platform/refusal"
import type { Asker } from "#platform/requests"
import { freeHandle } from "./free-handle"

/** One change at a time, since two moves that are each sound can make a cycle together. */
export function withCategoryTree<Result>(
  container: MedusaContainer,
  work: (rows: CategoryRow[]) => Promise<Result>,
): Promise<Result> {
  return withLock(container, "category-tree", async () => work(await readCategoryRows(container)))
}

/** `id` is null for a new category. */
export function checkParent(rows: CategoryRow[], id: string | null, parentId: string): void {
  if (!parentId) return
  const parent = rows.find((row) => row.id === parentId)
  if (!parent) throw wrongField("parentId", "That parent category no longer exists")
  if (id && [parent.id, ...parent.ancestorIds].includes(id)) {
    throw wrongField("parentId", "A category cannot go inside itself or one of its subcategories")
  }
}

/** By id. */
export function categoryNames(
  rows: Pick<CategoryRow, "id" | "fullName">[],
): Record<string, string> {
  return Object.fromEntries(rows.map(({ id, fullName }) => [id, fullName]))
}

function createCategory(
  container: MedusaContainer,
  id: string,
  { name, description, parentId, icon, picture }: CategoryForm,
): Promise<string> {
  return withCategoryTree(container, async (rows) => {
    checkParent(rows, null, parentId)
    await refuseMissingPictures(container, { icon, picture })
    const category = {
      id,
      name,
      description,
      handle: await freeHandle(container, "product_category", name),
      is_active: true,
      parent_category_id: parentId || null,
      metadata: { icon: icon || null, picture: picture || null },
    }
    const { result } = await createProductCategoriesWorkflow(container).run({
      input: { product_categories: [category] },
    })
    return result[0]?.id ?? ""
  })
}

export function addCategory(
  container: MedusaContainer,
  body: unknown,
  asker: Asker,
): Promise<string> {
  const form = parseOrRefuse(categoryFormSchema, body)
  return addOnce(container, asker, body, {
    prefix: "pcat",
    add: (id) => createCategory(container, id, form),
    find: async (id) => (await readCategoryRows(container)).find((row) => row.id === id)?.id,
    edit: (id, edit) => editCategory(container, id, edit),
  })
}

export function editCategory(container: MedusaContainer, id: string, body: unknown): Promise<void> {
  return withCategoryTree(container, async (rows) => {
    const row = rows.find((each) => each.id === id)
    if (!row) throw notFound("Category not found")
    const form = mergeEdit(categoryFormSchema, body, row, { titles: categoryNames(rows) })
    const { name, description, parentId, icon, picture } = form
    checkParent(rows, id, parentId)
    await refuseMissingPictures(container, { icon, picture }, [row.icon, row.picture])
    const { metadata } = await container
      .resolve(Modules.PRODUCT)
      .retrieveProductCategory(id, { select: ["id", "metadata"] })
    const update = {
      name,
      description,
      ...(parentId !== row.parentId && { parent_category_id: parentId || null }),
      metadata: { ...metadata, icon: icon || null, picture: picture || null },
    }
    await updateProductCategoriesWorkflow(container).run({ input: { selector: { id }, update } })
  })
}
