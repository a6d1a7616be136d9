import { OPEN_RECORD, whereNow } from '../records.js'
// #region recipe
import { useNavigate } from '@tanstack/react-router'
import { useWebMCP } from '@webmcp/react'

export function useOpenRecord() {
  const navigate = useNavigate()
  useWebMCP({
    ...OPEN_RECORD,
    async execute({ id }) {
      await navigate({ to: '/records/$id', params: { id } })
      return whereNow(`/records/${id}`)
    },
  })
}
// #endregion
