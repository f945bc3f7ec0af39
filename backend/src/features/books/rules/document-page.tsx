import type { ReactElement, ReactNode } from "react"
import { DOCUMENT_STYLES } from "./styles"

interface FrameProps {
  title: string
  extraStyles?: string
  children: ReactNode
}

interface LeafProps {
  shopName: string
  name: string
  children: ReactNode
}

export function DocumentFrame({ title, extraStyles = "", children }: FrameProps): ReactElement {
  return (
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: DOCUMENT_STYLES + extraStyles }} />
      </head>
      <body>
        <main>{children}</main>
      </body>
    </html>
  )
}

/** Each starts a new sheet of paper. */
export function Leaf({ shopName, name, children }: LeafProps): ReactElement {
  return (
    <article>
      <header>
        <p className="shop">{shopName}</p>
        <h1>{name}</h1>
      </header>
      {children}
    </article>
  )
}

export function DocumentPage({
  number,
  extraStyles,
  ...leaf
}: LeafProps & { number: string; extraStyles?: string }): ReactElement {
  return (
    <DocumentFrame title={`${leaf.name} ${number} | ${leaf.shopName}`} extraStyles={extraStyles}>
      <Leaf {...leaf} />
    </DocumentFrame>
  )
}
