import { OPEN_RECORD } from '../records.js'
// #region recipe
import { useWebMCP } from '@webmcp/react'
import { useRouter } from 'next/navigation'

export function useOpenRecord() {
  const router = useRouter()
  useWebMCP({
    ...OPEN_RECORD,
    execute({ id }) {
      router.push(`/records/${id}`)
      return `Asked the router for /records/${id}.`
    },
  })
}
// #endregion
