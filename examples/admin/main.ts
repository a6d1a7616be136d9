import * as webmcp from '@webmcp/vue/lazy'
import ElementPlus from 'element-plus'
import 'element-plus/dist/index.css'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './router'
import './style.css'

webmcp.offerForms()
webmcp.offerLinks('nav a, main a')
webmcp.followRequests()
webmcp.followScreen()
webmcp.describePage()

createApp(App).use(ElementPlus).use(router).mount('#app')
