import { RadioGroup } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type FieldValues, useController } from "react-hook-form"
import { ROLE_NAMES, ROLES } from "#contracts/staff/roles"
import { type BoundFieldProps, Field } from "../../components/field"

export function RoleField<Values extends FieldValues>({
  control,
  name,
  ...labelling
}: BoundFieldProps<Values>): ReactElement {
  const { field, fieldState } = useController({ control, name })
  return (
    <Field {...labelling} error={fieldState.error?.message}>
      {(aria) => (
        <RadioGroup
          {...aria}
          ref={field.ref}
          aria-label={labelling.label}
          value={field.value}
          onValueChange={field.onChange}
        >
          {ROLE_NAMES.map((role) => (
            <RadioGroup.ChoiceBox
              key={role}
              value={role}
              className="[&>:first-child]:shrink-0"
              label={ROLES[role].label}
              description={ROLES[role].summary}
            />
          ))}
        </RadioGroup>
      )}
    </Field>
  )
}
