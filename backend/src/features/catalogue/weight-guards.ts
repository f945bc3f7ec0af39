import type {
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
  MiddlewareRoute,
} from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { readFacts, unreadableFacts } from "#contracts/catalogue/facts"
import { stepFault } from "#contracts/catalogue/sold-by-weight"
import { invalid } from "#platform/refusal"
import { paramOf } from "#platform/requests"

interface WrittenVariant {
  id?: string
  title?: string
}

interface WrittenProduct {
  id?: string
  metadata?: Record<string, unknown> | null
  variants?: WrittenVariant[]
}

type Batch<Row> = { create?: Row[]; update?: Row[] }

/** Only what the write changes is judged, so that a fault that is there already stops no other edit. */
async function checkWrite(req: MedusaRequest, written: WrittenProduct): Promise<void> {
  const { id, metadata, variants = [] } = written
  const word = metadata?.sold_by
  if (word === undefined && !variants.some(({ title }) => title !== undefined)) return
  const [stored] = id
    ? await req.scope.resolve(Modules.PRODUCT).listProducts({ id }, { relations: ["variants"] })
    : []
  if (word !== stored?.metadata?.sold_by && unreadableFacts({ sold_by: word }).length > 0)
    throw invalid(`sold_by must be weight or each, and not ${JSON.stringify(word)}.`)
  const was = readFacts(stored?.metadata ?? {}).soldBy
  if (!readFacts({ ...stored?.metadata, ...metadata }).soldBy) return

  const renamed = variants.filter(({ title }) => title !== undefined)
  const kept = was
    ? []
    : (stored?.variants ?? []).filter(({ id }) => !renamed.some((pack) => pack.id === id))
  const [fault] = [...renamed, ...kept].flatMap(({ title = "" }) => stepFault(title) ?? [])
  if (fault) throw invalid(fault)
}

function guard<Body>(
  matcher: string,
  writesIn: (body: Body, req: MedusaRequest) => WrittenProduct[],
): MiddlewareRoute {
  const check = async (
    req: MedusaRequest,
    _res: MedusaResponse,
    next: MedusaNextFunction,
  ): Promise<void> => {
    // An address such as /admin/products/import fits a matcher too, and may have no such body.
    for (const written of writesIn((req.validatedBody ?? {}) as Body, req))
      await checkWrite(req, written)
    next()
  }
  return { matcher, methods: ["POST"], middlewares: [check] }
}

function ofProduct(req: MedusaRequest, variants: WrittenVariant[]): WrittenProduct[] {
  return [{ id: paramOf(req, "id"), variants }]
}

function rowsOf<Row>({ create = [], update = [] }: Batch<Row>): Row[] {
  return [...create, ...update]
}

/** Keeps Medusa's own screens from leaving a price per kg with no weight to charge it on. */
export const weightGuards: MiddlewareRoute[] = [
  guard<WrittenProduct>("/admin/products", (product) => [product]),
  guard<Batch<WrittenProduct>>("/admin/products/batch", rowsOf),
  guard<WrittenProduct>("/admin/products/:id", (product, req) => [
    { ...product, id: paramOf(req, "id") },
  ]),
  guard<WrittenVariant>("/admin/products/:id/variants", (variant, req) =>
    ofProduct(req, [variant]),
  ),
  guard<Batch<WrittenVariant>>("/admin/products/:id/variants/batch", (batch, req) =>
    ofProduct(req, rowsOf(batch)),
  ),
  guard<WrittenVariant>("/admin/products/:id/variants/:variant_id", (variant, req) =>
    ofProduct(req, [{ ...variant, id: paramOf(req, "variant_id") }]),
  ),
]
