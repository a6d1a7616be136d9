import { serveApp } from './serve-app.js'
import { createApi } from './shop/server/api.ts'
import { createSampleShop } from './shop/server/samples.ts'

export const serveShop = (api = createApi(createSampleShop())) => serveApp('shop', api)
