import { admin } from "./admin"
import { shop } from "./shop"

/** Posts a file to one of the import page's routes, or the till's. */
export async function upload(route: string, body: string | Buffer, under = "catalogue") {
  const reply = await fetch(`${shop.url}/admin/${under}/${route}`, {
    method: "POST",
    headers: { ...(await admin.headers()), "content-type": "application/octet-stream" },
    body,
  })
  return { status: reply.status, body: await reply.json() }
}

/** Everything that an import made has `mark` in its name. */
export async function removeImported(mark: string) {
  const named = (table: string, column: string, order = "id") =>
    shop.sql(
      `select id from ${table} where ${column} ilike $1 and deleted_at is null order by ${order}`,
      [`%${mark}%`],
    )
  const products = (await named("product", "title")).map(({ id }) => id)
  await admin.post("products/batch", { delete: products })
  for (const { id } of await named("product_category", "name", "length(mpath) desc"))
    await admin.delete(`product-categories/${id}`)
  for (const { id } of await named("product_tag", "value")) await admin.delete(`product-tags/${id}`)
}
