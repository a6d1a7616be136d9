import { OPEN_RECORD, whereNow } from '../records.js'
// #region recipe
import { useWebMCP } from '@webmcp/react'
import { useNavigate } from 'react-router'

export function useOpenRecord() {
  const navigate = useNavigate()
  useWebMCP({
    ...OPEN_RECORD,
    async execute({ id }) {
      await navigate(`/records/${id}`)
      return whereNow(`/records/${id}`)
    },
  })
}
// #endregion
