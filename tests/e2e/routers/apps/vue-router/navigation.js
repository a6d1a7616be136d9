import { OPEN_RECORD, whereNow } from '../records.js'
// #region recipe
import { useWebMCP } from '@webmcp/vue'
import { useRouter } from 'vue-router'

export function useOpenRecord() {
  const router = useRouter()
  useWebMCP({
    ...OPEN_RECORD,
    async execute({ id }) {
      await router.push(`/records/${id}`)
      return whereNow(`/records/${id}`, router.currentRoute.value.path)
    },
  })
}
// #endregion
