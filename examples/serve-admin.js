import { createApi } from './admin/server/api.ts'
import { createSampleRecords } from './admin/server/records.ts'
import { serveApp } from './serve-app.js'

export const serveAdmin = (api = createApi(createSampleRecords())) => serveApp('admin', api)
