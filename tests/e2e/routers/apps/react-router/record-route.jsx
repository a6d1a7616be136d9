import { Suspense } from 'react'
import { Await, redirect, useLoaderData } from 'react-router'
import { Record } from '../react/record.jsx'
import { Spinner } from '../react/spinner.jsx'
import { VARIANT } from '../react/variant.js'
import { loadRecord } from '../records.js'
import { Opener } from './opener.jsx'

export async function loader({ params }) {
  if (params.id === 'locked') return redirect('/')
  const record = loadRecord(params.id)
  return { record: VARIANT.data === 'streamed' ? record : await record }
}

export function Component() {
  const { record } = useLoaderData()
  return (
    <>
      <Opener place="page" />
      <Suspense fallback={<Spinner />}>
        <Await resolve={record}>{(loaded) => <Record record={loaded} />}</Await>
      </Suspense>
    </>
  )
}
