// The first part of the address chooses how the app shows its routes.
import { createApp } from 'vue'
import { createRouter, createWebHistory, RouterView } from 'vue-router'
import Fading from './Fading.vue'
import Suspended from './Suspended.vue'
import SuspendedFading from './SuspendedFading.vue'

const awaiting = () => import('./AwaitingRecord.vue')
const watching = () => import('./WatchingRecord.vue')

const variant = location.pathname.split('/')[1]
const [App, component] = {
  suspense: [Suspended, awaiting],
  'out-in': [Fading, watching],
  both: [SuspendedFading, awaiting],
  reused: [RouterView, watching],
}[variant]

const routes = [
  { path: '/records/locked', redirect: '/records/0' },
  { path: '/records/:id', component, props: true },
]
createApp(App)
  .use(createRouter({ history: createWebHistory(`/${variant}`), routes }))
  .mount('#app')
