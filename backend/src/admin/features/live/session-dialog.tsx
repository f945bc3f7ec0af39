import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import type { LiveSession } from "#contracts/live/session"
import { type TypedSession, typedSession } from "#contracts/live/typed-session"
import { ChoiceField } from "../../components/choice-field"
import { TextField } from "../../components/field"
import { FormDrawer } from "../../components/form-drawer"
import { request } from "../../lib/request"
import { useReply } from "../../lib/use-reply"

const BLANK: TypedSession = {
  title: "",
  host: "",
  description: "",
  url: "",
  recipe: "",
  day: "",
  time: "",
  minutes: "60",
}

interface SessionDialogProps {
  session?: LiveSession
  /** What a new one starts with. */
  draft?: Partial<TypedSession>
  onClose: () => void
}

export function SessionDialog({ session, draft, onClose }: SessionDialogProps): ReactElement {
  const form = useForm<TypedSession>({
    defaultValues: session ? typedSession(session) : { ...BLANK, ...draft },
  })
  const { control } = form
  const { data: recipes = [] } = useReply("GET /admin/live-sessions/recipes", {})
  const choices = recipes
    .map(({ slug, title }) => ({ value: slug, label: title }))
    .sort((a, b) => a.label.localeCompare(b.label))
  return (
    <FormDrawer
      title={session ? "Edit session" : "Schedule a session"}
      form={form}
      send={(typed, origin) =>
        session
          ? request("POST /admin/live-sessions/:id", {
              id: session.id,
              input: { ...typed, ...origin },
            })
          : request("POST /admin/live-sessions", { input: { ...typed, ...origin } })
      }
      submitLabel="Save session"
      successMessage="Session saved"
      onClose={onClose}
    >
      <TextField control={control} name="title" label="Title" />
      <TextField control={control} name="host" label="Host" />
      <TextField
        control={control}
        name="url"
        label="YouTube Live link"
        inputMode="url"
        spellCheck={false}
        hint="Schedule the stream in YouTube Studio, allow embedding, and paste its link here."
      />
      <div className="grid grid-cols-2 gap-4">
        <TextField control={control} name="day" label="Date" type="date" />
        <TextField control={control} name="time" label="Start (UK time)" type="time" />
      </div>
      <TextField
        control={control}
        name="minutes"
        label="Length in minutes"
        inputMode="numeric"
        hint="The chat closes after this. Allow plenty: you can end it early."
      />
      {choices.length > 0 && (
        <ChoiceField
          control={control}
          name="recipe"
          label="Recipe"
          optional
          hint="Viewers can add its ingredients to their cart."
          choices={[{ value: "", label: "None" }, ...choices]}
        />
      )}
      <TextField control={control} name="description" label="Description" optional rows={3} />
    </FormDrawer>
  )
}
