import { svelte } from '@sveltejs/vite-plugin-svelte'
import react from '@vitejs/plugin-react'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

const PAGES = ['.', 'vanilla', 'vue', 'react', 'svelte']

export default defineConfig({
  appType: 'mpa',
  plugins: [vue(), react(), svelte()],
  build: { rolldownOptions: { input: PAGES.map((page) => `${page}/index.html`) } },
})
