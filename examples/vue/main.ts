import { createApp } from 'vue'
import { preparePage } from '../shared/page'
import App from './App.vue'

await preparePage()
createApp(App).mount('main')
