import type { ReactElement, ReactNode } from "react"
import { DOCUMENT_STYLES } from "./styles"

interface DocumentPageProps {
  shopName: string
  name: string
  number: string
  extraStyles?: string
  children: ReactNode
}

export function Masthead({
  shopName,
  name,
}: Pick<DocumentPageProps, "shopName" | "name">): ReactElement {
  return (
    <header>
      <p className="shop">{shopName}</p>
      <h1>{name}</h1>
    </header>
  )
}

export function DocumentPage({
  shopName,
  name,
  number,
  extraStyles = "",
  children,
}: DocumentPageProps): ReactElement {
  return (
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{`${name} ${number} | ${shopName}`}</title>
        <style dangerouslySetInnerHTML={{ __html: DOCUMENT_STYLES + extraStyles }} />
      </head>
      <body>
        <main>
          <Masthead shopName={shopName} name={name} />
          {children}
        </main>
      </body>
    </html>
  )
}
