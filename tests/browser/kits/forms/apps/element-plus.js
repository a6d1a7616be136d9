import ElementPlus from 'element-plus'
import 'element-plus/dist/index.css'
import Form from './ElementPlus.vue'
import { mountVue } from './mount-vue.js'

export const elementPlus = (root, props) => mountVue(Form, ElementPlus, root, props)
