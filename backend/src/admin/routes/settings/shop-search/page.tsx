import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import type { Origin } from "#contracts/common/edit"
import type { Setting } from "#contracts/settings/inputs"
import { TextField } from "../../../components/field"
import { Page } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { SaveForm } from "../../../components/save-form"
import { RequestError } from "../../../lib/request"
import { saveSetting, useSetting } from "../../../features/settings/use-setting"
import { MissedSearches } from "../../../features/search/missed-searches"
import {
  describeLineFaults,
  readSynonymLines,
  writeSynonymLines,
} from "../../../features/search/synonym-lines"

interface SynonymText {
  text: string
}

function toSetting({ text }: SynonymText): Setting<"synonyms"> {
  return { value: readSynonymLines(text).map(({ words }) => words) }
}

async function saveSynonyms(typed: SynonymText, origin: Origin<SynonymText>): Promise<SynonymText> {
  try {
    const base = toSetting(origin.base)
    const { value } = await saveSetting("synonyms", toSetting(typed), { ...origin, base })
    return { text: writeSynonymLines(value) }
  } catch (error) {
    if (!(error instanceof RequestError) || error.clashes.length > 0) throw error
    const faults = describeLineFaults(error.fields, readSynonymLines(typed.text))
    if (faults.length === 0) throw error
    throw new RequestError("Correct the synonyms above.", { text: faults.join("\n") })
  }
}

function SynonymsForm({ stored }: { stored: string[][] }): ReactElement {
  const form = useForm({ defaultValues: { text: writeSynonymLines(stored) } })
  return (
    <SaveForm form={form} save={saveSynonyms} successMessage="Synonyms saved">
      <TextField
        control={form.control}
        name="text"
        label="Synonyms"
        hint="One group on each line, with commas between its names, in any script: coriander, wansuy, 芫荽"
        optional
        rows={14}
        spellCheck={false}
        className="px-6 py-4"
      />
    </SaveForm>
  )
}

export default function SearchPage(): ReactElement {
  const synonyms = useSetting("synonyms")
  return (
    <Page
      title="Search"
      description="Search already knows the everyday names of most groceries in eight languages. Add any that it lacks: a search for one name on a line then finds the others too."
      below={<MissedSearches />}
    >
      <QueryState query={synonyms}>{({ value }) => <SynonymsForm stored={value} />}</QueryState>
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Search" }
