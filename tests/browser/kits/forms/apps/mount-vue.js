import { createApp } from 'vue'

export function mountVue(Form, kit, root, props) {
  const app = createApp(Form, props).use(kit)
  const { model } = app.mount(root)
  return { model, unmount: () => app.unmount() }
}
