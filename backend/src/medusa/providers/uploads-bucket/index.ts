import { S3FileService } from "@medusajs/file-s3/dist/services/s3-file"
import type { FileTypes } from "@medusajs/framework/types"
import { MedusaError, ModuleProvider, Modules } from "@medusajs/framework/utils"
import { pathOf } from "../upload-path"

/** Named as on disk, so that the key says who may read it, and a folder can be copied to a bucket. */
function named<File extends FileTypes.ProviderUploadStreamDTO>(file: File): File {
  const mark = file.access === "public" ? "" : "private-"
  return { ...file, filename: `${mark}${Date.now()}-${file.filename}` }
}

function explain(error: Error): never {
  const { NOT_FOUND, UNEXPECTED_STATE } = MedusaError.Types
  if (error.name === "NoSuchKey") throw new MedusaError(NOT_FOUND, "There is no such file")
  throw new MedusaError(
    UNEXPECTED_STATE,
    `The bucket could not be used (${error.message || error.name}): check the S3 settings.`,
  )
}

/** Files in a private S3 bucket, which the shop serves at the same paths as those on disk. */
class UploadsBucket extends S3FileService {
  static override identifier = "uploads-bucket"

  override async upload(
    file: FileTypes.ProviderUploadFileDTO,
  ): Promise<FileTypes.ProviderFileResultDTO> {
    const { key } = await super.upload(named(file)).catch(explain)
    return { key, url: pathOf(key) }
  }

  override async getUploadStream(
    file: FileTypes.ProviderUploadStreamDTO,
  ): ReturnType<S3FileService["getUploadStream"]> {
    const stream = await super.getUploadStream(named(file))
    const url = pathOf(stream.fileKey)
    return { ...stream, url, promise: stream.promise.then(({ key }) => ({ key, url })) }
  }

  override getDownloadStream(
    file: FileTypes.ProviderGetFileDTO,
  ): ReturnType<S3FileService["getDownloadStream"]> {
    return super.getDownloadStream(file).catch(explain)
  }

  override getPresignedDownloadUrl(file: FileTypes.ProviderGetFileDTO): Promise<string> {
    return Promise.resolve(pathOf(file.fileKey))
  }

  /** Not straight to the bucket, because the shop checks what is uploaded. */
  override getPresignedUploadUrl({
    filename,
  }: FileTypes.ProviderGetPresignedUploadUrlDTO): Promise<FileTypes.ProviderFileResultDTO> {
    return Promise.resolve({ url: "/admin/uploads", key: filename })
  }
}

export default ModuleProvider(Modules.FILE, { services: [UploadsBucket] })
