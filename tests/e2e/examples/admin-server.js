// The admin's server is TypeScript, which Vite loads for Node through this one file.
export { createApi } from '../../../examples/admin/server/api.ts'
export { createSampleRecords } from '../../../examples/admin/server/records.ts'
export { serveAdmin } from '../../../examples/serve-admin.js'
