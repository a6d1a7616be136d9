'use client'

import { useWebMCP } from '@webmcp/react'
import { useRouter } from 'next/navigation'
import { loadRecord, OPEN_RECORD } from '../records.js'
import { useOpenRecord } from './open-record.js'

/** How the test wants the app: the query of the address that it was loaded from. */
const VARIANT = Object.fromEntries(new URLSearchParams(globalThis.location?.search))

function useOpenInFolder() {
  const router = useRouter()
  const push = (id) => {
    router.push(`/${VARIANT.folder}/${id}`)
    return `opened ${id}`
  }
  useWebMCP({
    ...OPEN_RECORD,
    execute: ({ id }) =>
      VARIANT.opens === 'late' ? loadRecord(id).then(() => push(id)) : push(id),
  })
}

const useOpener = VARIANT.folder ? useOpenInFolder : useOpenRecord

function Tool() {
  useOpener()
  return null
}

/** Offers `open_record` if this is the variant's place for it. */
export const Opener = ({ place }) => place === VARIANT.tool && <Tool />
