import { OPEN_RECORD } from '../records.js'
// #region recipe
import { useWebMCP } from '@webmcp/vue'
import { useRouter } from 'vue-router'

export function useOpenRecord() {
  const router = useRouter()
  useWebMCP({
    ...OPEN_RECORD,
    async execute({ id }) {
      const failure = await router.push(`/records/${id}`)
      if (router.currentRoute.value.params.id !== id) throw failure ?? new Error('Redirected.')
      return `opened ${id}`
    },
  })
}
// #endregion
