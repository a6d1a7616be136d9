import { createApp, h, nextTick, ref } from 'vue'
import { counts, toolOptions } from './tool.js'

export const inVue = (useTool) => (ids) => {
  const pass = ref(0)
  const Row = {
    props: ['id', 'pass'],
    setup(props) {
      useTool(toolOptions(props.id))
      return () => {
        counts.renders++
        return h('li', props.id)
      }
    },
  }
  createApp(() => ids.map((id) => h(Row, { id, key: id, pass: pass.value }))).mount('ul')
  return () => {
    pass.value++
    return nextTick()
  }
}
