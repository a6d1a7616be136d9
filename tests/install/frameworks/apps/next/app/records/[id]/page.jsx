import { loadRecord } from '../../../records.js'
import { Opener } from '../../../routing/opener.jsx'
import { Record } from '../../../routing/record.jsx'

export default async function Page({ params }) {
  const record = await loadRecord((await params).id)
  return (
    <>
      <Opener place="page" />
      <Record record={record} />
    </>
  )
}
