import { useWebMCP } from '@webmcp/react'
import { useNavigate } from 'react-router'
import { openerOf, useOpenAfterRequest } from '../react/openers.jsx'
import { OPEN_RECORD } from '../records.js'
import { useOpenRecord } from './open-record.jsx'

export const Opener = openerOf({
  recipe: useOpenRecord,
  late: function useLate() {
    const navigate = useNavigate()
    useOpenAfterRequest((id) => navigate(`/records/${id}`))
  },
  redirected: function useRedirected() {
    const navigate = useNavigate()
    useWebMCP({
      ...OPEN_RECORD,
      execute({ id }) {
        navigate(`/moved/${id}`)
        return `opened ${id}`
      },
    })
  },
  animated: function useAnimated() {
    const navigate = useNavigate()
    useOpenAfterRequest((id) => void navigate(`/records/${id}`, { viewTransition: true }))
  },
})
