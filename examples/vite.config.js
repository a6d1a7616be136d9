import { svelte } from '@sveltejs/vite-plugin-svelte'
import react from '@vitejs/plugin-react'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { serveAdmin } from './serve-admin.js'
import { serveClub } from './serve-club.js'
import { serveShop } from './serve-shop.js'

const APPS = ['shop', 'admin', 'vanilla', 'vue', 'react', 'svelte']

/** Sends `/vue` to `/vue/`. */
function addSlashes({ middlewares }) {
  middlewares.use((request, response, next) => {
    const { pathname, search } = new URL(request.url, 'http://localhost')
    if (!APPS.includes(pathname.slice(1))) return next()
    response.writeHead(302, { Location: `${pathname}/${search}` }).end()
  })
}

export default defineConfig({
  appType: 'mpa',
  plugins: [
    vue(),
    react(),
    svelte(),
    { name: 'slashes', configureServer: addSlashes, configurePreviewServer: addSlashes },
    serveShop(),
    serveAdmin(),
    serveClub(),
  ],
  // The admin imports all of Element Plus, as that kit's quick start does.
  build: {
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: ['.', ...APPS].map((page) => `${page}/index.html`) },
  },
})
