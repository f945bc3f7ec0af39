/** Private files, such as exports of orders, are served behind the staff login. */
export function pathOf(key: string): string {
  const encoded = key.split("/").map(encodeURIComponent).join("/")
  return key.startsWith("private-") ? `/admin/files/${encoded}` : `/uploads/${encoded}`
}
