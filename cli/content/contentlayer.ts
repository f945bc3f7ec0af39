import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises"
import path from "node:path"
import { DummyTracing } from "@contentlayer2/utils"
import { Chunk, provideTestConsole, S, T } from "@contentlayer2/utils/effect"
import { provideCwd, type SchemaDef } from "contentlayer2/core"
import { defineDocumentType, type FieldDef, makeSource } from "contentlayer2/source-files"
import { NodeFsLive } from "contentlayer2/utils/node"
import { DOCUMENT_TYPES, type Field } from "./document-types"
import { isList } from "./read-list"

interface TidyFile {
  file: string
  values: Record<string, unknown>
  body: string
}

type TypedDocuments = Map<string, Record<string, unknown>>

/**
 * Contentlayer's document for each file that it accepts: typed fields, with their defaults.
 * It reads tidied copies, because it takes only UTF-8 and stumbles on CRLF.
 */
export async function readWithContentlayer(
  files: TidyFile[],
  cacheDir: string,
): Promise<TypedDocuments> {
  if (files.length === 0) return new Map()
  const copies = await mkdtemp(path.resolve(cacheDir, "copies-"))
  try {
    for (const { file, values, body } of files) {
      const copy = path.join(copies, file)
      await mkdir(path.dirname(copy), { recursive: true })
      await writeFile(copy, `---\n${JSON.stringify(values)}\n---\n${body}`)
    }
    return await fetchDocuments(copies)
  } finally {
    await rm(copies, { recursive: true, force: true })
  }
}

function toFieldDef(field: Field): FieldDef {
  const { type, required } = field
  if (field.type === "boolean") return field
  if (isList(field)) return { type: "list", of: { type: "string" }, required }
  if (type === "count" || type === "minutes") return { type: "number", required }
  return { type: type === "date" ? "date" : "string", required }
}

async function fetchDocuments(contentDirPath: string): Promise<TypedDocuments> {
  const documentTypes = DOCUMENT_TYPES.map(({ name, folder, fields }) =>
    defineDocumentType(() => ({
      name,
      fields: Object.fromEntries(
        Object.entries(fields).map(([key, field]) => [key, toFieldDef(field)]),
      ),
      filePathPattern: `${folder}/*.mdx`,
      contentType: "mdx",
    })),
  )
  const source = await makeSource({ contentDirPath, documentTypes })(undefined)
  const schemaDef = withBodyAsText(await runQuietly(source.provideSchema("uncached")))
  // The stream goes on to watch the folder. Its first item is the first complete read.
  const reads = source.fetchData({ schemaDef, verbose: false, skipCachePersistence: true })
  const firstRead = T.map_(S.runCollect(S.take_(reads, 1)), Chunk.unsafeHead)
  const { cacheItemsMap } = await runQuietly(T.absolve(firstRead))
  return new Map(Object.entries(cacheItemsMap).map(([file, { document }]) => [file, document]))
}

/** Contentlayer's own runner prints, and exits the process on an error. */
function runQuietly<Value>(task: T.Effect<unknown, unknown, Value>): Promise<Value> {
  const quiet: typeof task = provideTestConsole([])(provideCwd(task))
  return T.runPromise(T.provideSomeLayer(NodeFsLive)(T.provide(DummyTracing)(quiet)))
}

/** A field of type "mdx" would be bundled into code, with whatever it imports. */
function withBodyAsText(schema: SchemaDef): SchemaDef {
  for (const type of Object.values(schema.documentTypeDefMap)) {
    type.fieldDefs = type.fieldDefs.map((field) =>
      field.type === "mdx" ? { ...field, type: "string" } : field,
    )
  }
  return schema
}
