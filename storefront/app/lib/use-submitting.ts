import { useNavigation } from "react-router"

/** Whether a form is on its way: the one with this intent, if the page has several. */
export function useSubmitting(intent?: string): boolean {
  const { formData, formMethod } = useNavigation()
  return formMethod === "POST" && (!intent || formData?.get("intent") === intent)
}
