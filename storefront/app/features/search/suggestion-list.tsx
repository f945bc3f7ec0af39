import clsx from "clsx"
import { ArrowRight, BookOpen, LayoutGrid } from "lucide-react"
import { type ReactNode, type RefObject, useId } from "react"
import { besideName } from "#contracts/catalogue/naming"
import type { Suggestions } from "#contracts/catalogue/pages"
import { roughly } from "#contracts/catalogue/weighed"
import { formatPence, formatUnitPrice } from "#contracts/common/money"
import { AllergenWarning } from "~/features/catalogue/allergen-warning"
import { UpTo } from "~/features/catalogue/price"
import { cardPath, listingPath, searchPath, withQuery } from "~/lib/paths"
import { plural } from "~/lib/plural"
import { useJson } from "~/lib/use-json"
import { useSettled } from "~/lib/use-settled"
import { Link } from "~/ui/link"
import { Picture } from "~/ui/picture"
import { useCombobox } from "./use-combobox"

const TYPING_PAUSE_MS = 100
const FRESH_MS = 4000

function optionsFor(
  { products, categories, content, total, hiddenNote }: Suggestions,
  words: string,
): { to: string; content: ReactNode }[] {
  const everything = (
    <>
      <ArrowRight size={18} className="mx-3 my-2 shrink-0 text-link" />
      <span className="min-w-0 flex-1 font-semibold text-link">
        <span className={clsx("block", (total > 0 || !hiddenNote) && "truncate")}>
          {total
            ? `See ${plural(total, "result")} for “${words}”`
            : hiddenNote
              ? "Nothing suits your allergens"
              : `No products found matching "${words}"`}
        </span>
        <span className="block text-xs font-normal text-muted">{hiddenNote}</span>
      </span>
    </>
  )
  return [
    ...products.map(({ name, nativeName, nativeLanguage, picture, pack, warning, ...card }) => ({
      to: cardPath({ ...card, pack }),
      content: (
        <>
          <Picture
            picture={picture}
            width={96}
            sizes="44px"
            className="size-11 shrink-0 rounded-lg bg-wash"
          />
          <span className="min-w-0 flex-1 *:block *:truncate">
            <span className="font-medium">{name}</span>
            <span className="text-xs text-muted">
              {roughly(besideName({ name, size: pack.size }).size, pack.weighed)}{" "}
              <span lang={nativeLanguage ?? undefined}>{nativeName}</span>
            </span>
          </span>
          <span className="text-right *:block">
            <b>
              <UpTo weighed={pack.weighed} />
              {formatPence(pack.pricePence)}
            </b>
            <span className="text-xs text-muted">{formatUnitPrice(pack.unitPrice)}</span>
          </span>
          <span className="basis-full empty:hidden">
            <AllergenWarning of={{ warning }} />
          </span>
        </>
      ),
    })),
    ...[
      ...categories.map(({ slug, name }) => ({
        path: listingPath(slug),
        title: name,
        kind: "Category",
      })),
      ...content,
    ].map(({ path, title, kind }) => ({
      to: path,
      content: (
        <>
          <span className="mx-3 my-2 shrink-0 text-muted">
            {kind === "Category" ? <LayoutGrid size={18} /> : <BookOpen size={18} />}
          </span>
          <span className="flex-1 truncate font-medium">{title}</span>
          <span className="text-xs text-muted">{kind}</span>
        </>
      ),
    })),
    { to: searchPath(words), content: everything },
  ]
}

interface SuggestionListProps {
  input: RefObject<HTMLInputElement | null>
  words: string
  onChosen: () => void
}

export function SuggestionList({ input, words, onChosen }: SuggestionListProps): ReactNode {
  const listId = useId()
  const asked = useSettled(words, TYPING_PAUSE_MS)
  const { data } = useJson<Suggestions & { words: string }>(
    withQuery("/api/suggestions", new URLSearchParams({ q: asked })),
    FRESH_MS,
  )
  const options = words && data?.words ? optionsFor(data, data.words) : []
  const { open, active } = useCombobox(input, listId, options.length)
  return (
    <div
      id={listId}
      role="listbox"
      aria-label="Suggestions"
      tabIndex={-1}
      hidden={!open}
      // Focus stays in the box, or the list would close before the click landed.
      onMouseDown={(event) => event.preventDefault()}
      className="absolute inset-x-0 top-full z-30 mt-2 max-h-[calc(100dvh-12rem)] overflow-y-auto rounded-2xl border bg-white p-1.5 text-sm shadow-lift"
    >
      {options.map(({ to, content }, index) => (
        <Link
          key={to}
          to={to}
          id={`${listId}-${index}`}
          role="option"
          aria-selected={index === active}
          tabIndex={-1}
          className="flex flex-wrap items-center gap-x-3 rounded-xl py-1.5 pr-3 pl-1.5 hover:bg-paper aria-selected:bg-butter aria-selected:ring-2 aria-selected:ring-main"
          onClick={() => {
            input.current?.blur()
            onChosen()
          }}
        >
          {content}
        </Link>
      ))}
    </div>
  )
}
