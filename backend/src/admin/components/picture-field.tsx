import { ArrowUpTray } from "@medusajs/icons"
import { Button, Input } from "@medusajs/ui"
import { useMutation } from "@tanstack/react-query"
import { type ChangeEvent, type ReactElement, useRef } from "react"
import { type FieldValues, useController } from "react-hook-form"
import { PICTURE_RULE } from "#contracts/uploads/upload"
import { PICTURE_TYPES, uploadPicture } from "../lib/upload-picture"
import { type BoundFieldProps, Field } from "./field"

/** A picture's address, typed or filled in by an upload. */
export function PictureField<Values extends FieldValues>({
  control,
  name,
  hint,
  ...labelling
}: BoundFieldProps<Values>): ReactElement {
  const { field, fieldState } = useController({ control, name })
  const chooser = useRef<HTMLInputElement>(null)
  const upload = useMutation({
    mutationFn: uploadPicture,
    networkMode: "always",
    onSuccess: (address) => field.onChange(address),
  })

  function uploadChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0]
    if (file) upload.mutate(file)
    // So that choosing the same file again, after a failure, counts as a change.
    target.value = ""
  }

  function typeAddress(event: ChangeEvent<HTMLInputElement>): void {
    upload.reset()
    field.onChange(event)
  }

  return (
    <Field
      {...labelling}
      hint={
        <>
          Paste an address, or upload a {PICTURE_RULE}. {hint}
        </>
      }
      error={upload.error?.message ?? fieldState.error?.message}
    >
      {(aria) => (
        <div className="grid grid-cols-[1fr_auto] gap-x-2">
          <Input
            {...field}
            {...aria}
            onChange={typeAddress}
            inputMode="url"
            autoComplete="off"
            spellCheck={false}
          />
          <Button
            type="button"
            size="small"
            variant="secondary"
            isLoading={upload.isPending}
            onClick={() => chooser.current?.click()}
          >
            <ArrowUpTray aria-hidden />
            Upload
          </Button>
          <input ref={chooser} type="file" accept={PICTURE_TYPES} hidden onChange={uploadChosen} />
        </div>
      )}
    </Field>
  )
}
