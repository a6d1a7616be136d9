import { svelte } from '@sveltejs/vite-plugin-svelte'
import react from '@vitejs/plugin-react'
import vue from '@vitejs/plugin-vue'

export default {
  appType: 'mpa',
  plugins: [react(), vue(), svelte({ configFile: false })],
  server: { port: Number(process.env.PORT), strictPort: true },
}
