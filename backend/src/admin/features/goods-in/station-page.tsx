import { Camera as CameraIcon, Spinner } from "@medusajs/icons"
import { Alert, Button, clx, Container, Heading, Text } from "@medusajs/ui"
import { Fragment, type ReactElement, type ReactNode, useState } from "react"
import { Camera } from "../../components/scanner/camera"
import { BIG_BUTTON } from "../../components/thumb-sizes"
import { NoOwnStock } from "./no-own-stock"
import { PackHeading } from "./pack-heading"
import { PackSearch } from "./pack-search"
import { UnknownBarcode } from "./unknown-barcode"
import type { PackFormProps, Station } from "./use-station"

interface StationPageProps {
  title: string
  description: string
  station: Station
  form: (props: PackFormProps) => ReactElement
  /** What has just been saved. */
  news: ReactNode
  /** Beside it on a wide screen. On a phone they are below, and make way for a form. */
  children: ReactNode
}

/** A page that finds one pack after another, by camera, scanner or search, and gives each a form. */
export function StationPage({
  title,
  description,
  station,
  form,
  news,
  children,
}: StationPageProps): ReactElement {
  const { view, turn, isLooking, fault, formRef, scan, open, close } = station
  const [usesCamera, setUsesCamera] = useState(false)
  const [cameraFault, setCameraFault] = useState<string | null>(null)
  const isFinding = view.is === "finding"
  const alert = (isFinding && cameraFault) || fault
  // After a bad scan it waits to be asked, or it would read the same code again and again.
  const showsCamera = usesCamera && !isLooking && !fault

  function switchCamera(): void {
    setCameraFault(null)
    setUsesCamera(!showsCamera)
    if (fault) close()
  }
  function stopCamera(message: string): void {
    setCameraFault(message)
    setUsesCamera(false)
  }

  return (
    // Isolated, or its sticky bars would show through a prompt's backdrop.
    <div className="isolate grid items-start gap-3 xl:grid-cols-2">
      <Container className="min-w-0 divide-y overflow-clip p-0">
        <div className="px-6 py-3 sm:py-4">
          <div className="flex items-center justify-between">
            <Heading level="h1">{title}</Heading>
            <p role="status" className="txt-small text-ui-fg-subtle flex items-center gap-x-2">
              {isLooking && <Spinner aria-hidden className="animate-spin" />}
              {isLooking && "Looking…"}
            </p>
          </div>
          {isFinding && (
            <Text size="small" className="text-ui-fg-subtle">
              {description}
            </Text>
          )}
        </div>
        {alert && (
          <div className="bg-ui-bg-base sticky top-0 z-[1] px-6 py-3">
            <Alert role="alert" variant="error" className="[overflow-wrap:anywhere]">
              {alert}
            </Alert>
          </div>
        )}
        <div role="status" className="px-6 py-3 empty:hidden">
          {isFinding && !alert && news && <Alert variant="success">{news}</Alert>}
        </div>
        <Fragment key={turn}>
          {view.is === "finding" && (
            <PackSearch
              label="Scan or search"
              takesFocus={!usesCamera}
              onChoose={({ variantId }) => open(variantId)}
              onCode={scan}
            >
              {showsCamera && <Camera onScan={scan} onFailure={stopCamera} />}
              <Button
                type="button"
                variant={showsCamera ? "secondary" : "primary"}
                className={BIG_BUTTON}
                onClick={switchCamera}
              >
                <CameraIcon aria-hidden />
                {showsCamera ? "Turn the camera off" : "Scan with the camera"}
              </Button>
            </PackSearch>
          )}
          {view.is === "unknown" && (
            <UnknownBarcode
              result={view.result}
              onKnown={(packId, units) => open(packId, { ...view.result, units })}
              onClose={close}
            />
          )}
          {view.is === "open" && (
            <>
              <PackHeading pack={view.pack} />
              {view.pack.stock !== null && view.pack.inventoryItemId ? (
                form({ pack: view.pack, result: view.result, formRef, onClose: close })
              ) : (
                <NoOwnStock pack={view.pack} onClose={close} />
              )}
            </>
          )}
        </Fragment>
      </Container>
      <div className={clx("min-w-0 flex-col gap-y-3 xl:flex", isFinding ? "flex" : "hidden")}>
        {children}
      </div>
    </div>
  )
}
