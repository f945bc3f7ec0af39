export { readExportRows } from "./export-catalogue"
export { latestImport, startImport, summarise } from "./import-jobs"
export { readImportUpload } from "./import-upload"
export { EXPORT_COLUMNS } from "./rules/read/export-rows"
