import { createVuetify } from 'vuetify'
import * as components from 'vuetify/components'
import 'vuetify/styles'
import { mountVue } from './mount-vue.js'
import Form from './Vuetify.vue'

export const vuetify = (root, props) => mountVue(Form, createVuetify({ components }), root, props)
