import { Alert, toast, usePrompt } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useForm, useWatch } from "react-hook-form"
import type { ArticleForm, ArticleRow } from "#contracts/articles/article"
import { REGIONS } from "#contracts/articles/article-card"
import type { Origin } from "#contracts/common/edit"
import { CheckField } from "../../components/check-field"
import { ChoiceField } from "../../components/choice-field"
import { TextField } from "../../components/field"
import { PictureField } from "../../components/picture-field"
import { SaveDrawer } from "../../components/save-drawer"
import { request } from "../../lib/request"
import { ArticlePreview } from "./article-preview"

const BLANK: ArticleForm = {
  title: "",
  author: "",
  content: "",
  summary: "",
  image: "",
  region: "",
  tags: "",
  products: "",
  date: "",
  draft: false,
  takeOver: false,
}
const ADDING = {
  title: "Add New Article",
  label: "Add Article",
  busyLabel: "Adding...",
  done: "Article added successfully",
  failed: "Failed to add article",
}
const EDITING = {
  title: "Edit Article",
  label: "Update Article",
  busyLabel: "Updating...",
  done: "Article updated successfully",
  failed: "Failed to update article",
}
const REGION_CHOICES = [
  { value: "", label: "Global" },
  ...REGIONS.map((name) => ({ value: name, label: name })),
]

interface ArticleDialogProps {
  article?: ArticleRow
  onSaved: (article: ArticleRow) => unknown
  onClose: () => void
}

export function ArticleDialog({ article, onSaved, onClose }: ArticleDialogProps): ReactElement {
  const form = useForm<ArticleForm>({ defaultValues: { ...BLANK, ...article } })
  const {
    control,
    formState: { isDirty },
  } = form
  const values = { ...BLANK, ...useWatch({ control }) }
  const prompt = usePrompt()
  const { title, label, busyLabel, done, failed } = article ? EDITING : ADDING
  const file = article?.owner === "file" && `content/articles/${article.slug}.mdx`

  async function save(typed: ArticleForm, origin: Origin<ArticleForm>): Promise<ArticleForm> {
    const takeOver =
      file &&
      (await prompt({
        title: "Take this article over from its file?",
        description: `Changes to ${file} will no longer reach the shop, until you choose "Revert to file".`,
        confirmText: "Take over",
        variant: "confirmation",
      }))
    if (file && !takeOver) throw new Error("The article still follows its file.")
    const input = { ...typed, ...origin, takeOver }
    const saved = await (
      article
        ? request("POST /admin/articles/:id", { id: article.id, input })
        : request("POST /admin/articles", { input })
    ).catch((error: Error) => {
      toast.error("Error", { description: failed, position: "top-right" })
      throw error
    })
    await onSaved(saved)
    onClose()
    return typed
  }

  async function close(): Promise<void> {
    const question = {
      title: "Discard your changes?",
      description: "They have not been saved.",
      confirmText: "Discard",
      cancelText: "Keep editing",
    }
    if (!isDirty || (await prompt(question))) onClose()
  }

  return (
    <SaveDrawer
      title={title}
      className="lg:!max-w-6xl"
      onClose={() => void close()}
      form={form}
      save={save}
      successMessage={done}
      submit={{ label, busyLabel }}
    >
      <div className="grid grid-cols-1 max-lg:divide-y lg:grid-cols-2 lg:divide-x">
        <div className="flex flex-col gap-y-4 p-6">
          {file && (
            <Alert className="[overflow-wrap:anywhere]">
              This article comes from {file}. Saving here takes it over.
            </Alert>
          )}
          <TextField control={control} name="title" label="Title" />
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField control={control} name="author" label="Author" />
            <ChoiceField
              control={control}
              name="region"
              label="Region"
              optional
              choices={REGION_CHOICES}
            />
          </div>
          <TextField
            control={control}
            name="content"
            label="Content"
            rows={14}
            hint={
              'Each line is a paragraph. Start one with ## for a heading, - for a list or > for a quote. On a line of its own, <Product id="handle" />, <Recipe id="slug" /> or <Video id="YouTube link" /> shows that item.'
            }
          />
          <TextField control={control} name="summary" label="Summary" optional rows={2} />
          <PictureField control={control} name="image" label="Image" optional />
          <TextField
            control={control}
            name="tags"
            label="Tags"
            optional
            hint="With commas between them"
          />
          <TextField
            control={control}
            name="products"
            label="Related products"
            optional
            hint="Their handles, with commas between them. Up to three are shown."
          />
          <TextField
            control={control}
            name="date"
            type="date"
            label="Date"
            optional
            hint="It is not shown before this day."
          />
          <CheckField
            label="Draft"
            hint="Shoppers do not see a draft."
            checked={values.draft}
            onChange={(draft) => form.setValue("draft", draft, { shouldDirty: true })}
          />
        </div>
        <div className="relative">
          <div className="inset-0 overflow-y-auto lg:absolute">
            <ArticlePreview article={values} />
          </div>
        </div>
      </div>
    </SaveDrawer>
  )
}
