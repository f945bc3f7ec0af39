import { isDeepStrictEqual } from "node:util"
import { z } from "zod"
import { ANY_CLASH, type Clash } from "#contracts/common/edit"
import { describeClash, type Wording } from "./describe-clash"
import { parseOrRefuse, Refusal } from "./refusal"
import { merge } from "./rules/merge"

const editSchema = z.looseObject({
  base: z.record(z.string(), z.unknown(), "base must be the fields as they were read").optional(),
  choices: z.record(z.string(), z.enum(["mine", "theirs"])).default({}),
})

function clashed(clashes: Map<string, Clash & { path: string }>): Refusal {
  const found = [...clashes.values()]
  const labels = new Set(found.map(({ label }) => label))
  const listed = new Intl.ListFormat("en-GB").format(labels)
  return new Refusal({
    code: "changed",
    message: `Changed since you opened this form: ${listed}.`,
    fields: Object.fromEntries(found.map(({ path }) => [path, "Changed since you opened this"])),
    clashes: found.map(({ id, label, theirs }) => ({ id, label, theirs })),
  })
}

/**
 * What to save: the `stored` record, with the changes that the sender made to its `base`. `stored`
 * is in the form's shape, and its lock must be held from reading it until the save is done.
 */
export function mergeEdit<Schema extends z.ZodType>(
  schema: Schema,
  body: unknown,
  stored: object,
  wording: Wording = {},
): z.output<Schema> {
  // First alone, so that a fault is placed by the sender's own lists.
  const typed = parseOrRefuse(schema, body)
  const { base, choices, ...mine } = parseOrRefuse(editSchema, body)
  if (!base) return typed

  const clashes = new Map<string, Clash & { path: string }>()
  const [withMine, withTheirs] = (["mine", "theirs"] as const).map((side) =>
    merge({ base, mine, theirs: { ...stored } }, (contest) => {
      const clash = describeClash(contest, wording)
      const chosen = choices[clash.id] ?? choices[ANY_CLASH]
      if (!chosen) clashes.set(clash.id, { ...clash, path: contest.path.join(".") })
      return chosen ?? side
    }),
  )
  const merged = parseOrRefuse(schema, withMine)
  // A repeat finds its own work stored, though tidied: "3.1" has become "3.10".
  if (clashes.size === 0 || isDeepStrictEqual(merged, schema.safeParse(withTheirs).data))
    return merged
  throw clashed(clashes)
}
