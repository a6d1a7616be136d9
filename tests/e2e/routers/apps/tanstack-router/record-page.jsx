import { useSuspenseQuery } from '@tanstack/react-query'
import { useLoaderData, useParams } from '@tanstack/react-router'
import { Record } from '../react/record.jsx'
import { VARIANT } from '../react/variant.js'
import { loadRecord } from '../records.js'
import { Opener } from './opener.jsx'

const from = '/records/$id'

const useLoaded = () => useLoaderData({ from })

function useSuspended() {
  const { id } = useParams({ from })
  return useSuspenseQuery({ queryKey: [id], queryFn: () => loadRecord(id), staleTime: Infinity })
    .data
}

const useRecord = VARIANT.data === 'suspense' ? useSuspended : useLoaded

export default function RecordPage() {
  return (
    <>
      <Opener place="page" />
      <Record record={useRecord()} />
    </>
  )
}
