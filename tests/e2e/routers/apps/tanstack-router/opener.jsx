import { useNavigate } from '@tanstack/react-router'
import { openerOf, useOpenAfterRequest } from '../react/openers.jsx'
import { useOpenRecord } from './open-record.jsx'

export const Opener = openerOf({
  recipe: useOpenRecord,
  late: function useLate() {
    const navigate = useNavigate()
    useOpenAfterRequest((id) => navigate({ to: '/records/$id', params: { id } }))
  },
})
