'use client'

import { useWebMCP } from '@webmcp/react'
import { ACT_ON_RECORD, slowly } from '../records.js'

const Row = ({ row }) => <li>{slowly(row)}</li>

/** A record with its tool, slow to render. */
export function Record({ record }) {
  useWebMCP({ ...ACT_ON_RECORD, actsOn: record.id, execute: () => `acted on ${record.id}` })
  return (
    <main>
      <h1>Record {record.id}</h1>
      <ul>
        {record.rows.map((row) => (
          <Row key={row} row={row} />
        ))}
      </ul>
    </main>
  )
}
