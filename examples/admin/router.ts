import { createRouter, createWebHistory } from 'vue-router'
import NotFound from './views/NotFound.vue'
import SettingsView from './views/SettingsView.vue'
import UsersView from './views/UsersView.vue'

export const router = createRouter({
  history: createWebHistory('/admin/'),
  routes: [
    { path: '/', redirect: '/users' },
    // With an id, or `new`, the dialog is open over the table.
    { path: '/users/:id(\\d+|new)?', component: UsersView, props: true, meta: { title: 'Users' } },
    { path: '/settings', component: SettingsView, meta: { title: 'Settings' } },
    { path: '/:rest(.*)', component: NotFound, meta: { title: 'Page not found' } },
  ],
})

router.afterEach((to) => {
  document.title = `${to.meta.title} · Team admin`
})
