import { flushSync, mount, unmount } from 'svelte'
import Form from './BitsUi.svelte'

export function bitsUi(target, props) {
  const app = mount(Form, { target, props })
  flushSync()
  return { model: app.model, unmount: () => unmount(app) }
}
