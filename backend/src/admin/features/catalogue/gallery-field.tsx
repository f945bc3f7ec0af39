import { ChevronLeft, ChevronRight, Plus } from "@medusajs/icons"
import { Button, clx, IconButton } from "@medusajs/ui"
import { useMutation } from "@tanstack/react-query"
import { type ReactElement, useRef, useState } from "react"
import { type Control, useController } from "react-hook-form"
import { MAX_PICTURES, type ProductForm } from "#contracts/catalogue/product-form"
import { PICTURE_RULE } from "#contracts/uploads/upload"
import { Field } from "../../components/field"
import { PicturePreview } from "../../components/picture-preview"
import { Thumbnail } from "../../components/thumbnail"
import { PICTURE_TYPES, uploadPicture } from "../../lib/upload-picture"

interface CarouselProps {
  pictures: string[]
  onChange: (pictures: string[]) => void
}

function Carousel({ pictures, onChange }: CarouselProps): ReactElement {
  const [chosen, setChosen] = useState(0)
  const index = Math.min(chosen, pictures.length - 1)
  const shown = pictures[index] ?? ""
  const step = (by: number): void => setChosen((index + by + pictures.length) % pictures.length)

  function setAsMain(): void {
    onChange(pictures.with(index, pictures[0] ?? shown).with(0, shown))
    setChosen(0)
  }

  return (
    <div className="flex w-full max-w-xs flex-col gap-y-2">
      <PicturePreview
        address={shown}
        className="aspect-[4/3] rounded-lg border [&_img]:object-contain"
      />
      <div className="flex gap-x-2">
        {pictures.map((address, place) => (
          <button
            key={address}
            type="button"
            aria-label={`Image ${place + 1}`}
            aria-current={place === index}
            onClick={() => setChosen(place)}
            className={clx(
              "rounded-md",
              place === index && "shadow-borders-interactive-with-active",
            )}
          >
            <Thumbnail address={address} />
          </button>
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        <IconButton
          type="button"
          size="small"
          aria-label="Previous image"
          disabled={pictures.length < 2}
          onClick={() => step(-1)}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton
          type="button"
          size="small"
          aria-label="Next image"
          disabled={pictures.length < 2}
          onClick={() => step(1)}
        >
          <ChevronRight />
        </IconButton>
        <Button
          type="button"
          size="small"
          variant="secondary"
          disabled={index === 0}
          onClick={setAsMain}
        >
          {index === 0 ? "Main image" : "Set as main"}
        </Button>
        <Button
          type="button"
          size="small"
          variant="secondary"
          onClick={() => onChange(pictures.toSpliced(index, 1))}
        >
          Remove
        </Button>
      </div>
    </div>
  )
}

export function GalleryField({
  control,
  optional,
}: {
  control: Control<ProductForm>
  optional: boolean
}): ReactElement {
  const { field, fieldState } = useController({ control, name: "pictures" })
  const chooser = useRef<HTMLInputElement>(null)
  const upload = useMutation({
    networkMode: "always",
    mutationFn: async (files: File[]) => {
      let pictures = field.value
      for (const file of files) {
        if (pictures.length >= MAX_PICTURES)
          throw new Error(`Maximum of ${MAX_PICTURES} images allowed`)
        pictures = [...pictures, await uploadPicture(file)]
        field.onChange(pictures)
      }
    },
  })

  return (
    <Field
      label="Product Images"
      optional={optional}
      hint={`1 to ${MAX_PICTURES} pictures: ${PICTURE_RULE} each`}
      error={upload.error?.message ?? fieldState.error?.message}
      className="md:col-span-2"
    >
      {({ id, "aria-describedby": notes }) => (
        // Disabled during an upload, whose end would undo a change of order made meanwhile.
        <fieldset disabled={upload.isPending} className="flex min-w-0 flex-col items-start gap-y-3">
          {field.value.length > 0 && <Carousel pictures={field.value} onChange={field.onChange} />}
          <Button
            ref={field.ref}
            type="button"
            size="small"
            variant="secondary"
            aria-describedby={notes}
            isLoading={upload.isPending}
            onClick={() => chooser.current?.click()}
          >
            <Plus aria-hidden />
            Add Image ({field.value.length}/{MAX_PICTURES})
          </Button>
          <input
            id={id}
            ref={chooser}
            type="file"
            accept={PICTURE_TYPES}
            multiple
            hidden
            onChange={({ target }) => {
              upload.mutate([...(target.files ?? [])])
              target.value = ""
            }}
          />
        </fieldset>
      )}
    </Field>
  )
}
