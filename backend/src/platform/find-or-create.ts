export async function findOrCreate<Record>(
  found: Promise<Record[]>,
  create: () => Promise<Record>,
): Promise<Record> {
  return (await found)[0] ?? create()
}
