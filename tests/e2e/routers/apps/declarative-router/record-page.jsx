import { useQuery, useSuspenseQuery } from '@tanstack/react-query'
import { useParams } from 'react-router'
import { Opener } from '../react-router/opener.jsx'
import { Record } from '../react/record.jsx'
import { VARIANT } from '../react/variant.js'
import { loadRecord } from '../records.js'

const useData = VARIANT.data === 'query' ? useQuery : useSuspenseQuery

export default function RecordPage() {
  const { id } = useParams()
  const { data } = useData({
    queryKey: ['record', id],
    queryFn: () => loadRecord(id),
    // Coming back starts no fetch, whose wait could hide a fault in the next run.
    staleTime: Infinity,
  })
  return (
    <>
      <Opener place="page" />
      {data && <Record record={data} />}
    </>
  )
}
