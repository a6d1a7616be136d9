import { createApp, h, nextTick, onMounted, onScopeDispose, ref } from 'vue'
import { counts, register, toolOptions } from './tool.js'

export const inVue = (useTool) => (ids) => {
  const pass = ref(0)
  const Row = {
    props: ['id', 'pass'],
    setup(props) {
      const text = ref(props.id)
      useTool(toolOptions(props.id, (next) => (text.value = next)))
      return () => {
        counts.renders++
        return h('li', text.value)
      }
    },
  }
  createApp(() => ids.map((id) => h(Row, { id, key: id, pass: pass.value }))).mount('ul')
  return () => {
    pass.value++
    return nextTick()
  }
}

/** The raw API in a component, which shows Vue's own cost. */
export function useRawMount(options) {
  let remove
  onMounted(() => (remove = register(options)))
  onScopeDispose(() => remove?.())
}
