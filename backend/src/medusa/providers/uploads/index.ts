import { LocalFileService } from "@medusajs/file-local"
import type { FileTypes } from "@medusajs/framework/types"
import { ModuleProvider, Modules } from "@medusajs/framework/utils"
import { pathOf } from "../upload-path"

/** Medusa's local files, known by path rather than by address so that the shop can change domain. */
class Uploads extends LocalFileService {
  static override identifier = "uploads"

  override async upload(
    file: FileTypes.ProviderUploadFileDTO,
  ): Promise<FileTypes.ProviderFileResultDTO> {
    const { key } = await super.upload(file)
    return { key, url: pathOf(key) }
  }

  override async getUploadStream(
    file: FileTypes.ProviderUploadStreamDTO,
  ): ReturnType<LocalFileService["getUploadStream"]> {
    const stream = await super.getUploadStream(file)
    const url = pathOf(stream.fileKey)
    return { ...stream, url, promise: stream.promise.then(({ key }) => ({ key, url })) }
  }

  override async getPresignedDownloadUrl(file: FileTypes.ProviderGetFileDTO): Promise<string> {
    await super.getPresignedDownloadUrl(file)
    return pathOf(file.fileKey)
  }
}

export default ModuleProvider(Modules.FILE, { services: [Uploads] })
