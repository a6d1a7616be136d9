// Nuxt, built for production. Any warning fails a test.
import { useBrowser } from '../support/pages.js'
import { useApp } from './app.js'
import { testShop } from './shop.js'

const open = useBrowser()
const app = useApp('nuxt', ['vue'])

testShop(app, open)
