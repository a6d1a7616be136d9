// The ways in which a tool may navigate, and the places where it may live.
import { useWebMCP } from '@webmcp/react'
import { loadRecord, OPEN_RECORD } from '../records.js'
import { VARIANT } from './variant.js'

/** Navigates after a request, as a tool does that creates a record and then opens it. */
export function useOpenAfterRequest(goTo) {
  useWebMCP({
    ...OPEN_RECORD,
    async execute({ id }) {
      await loadRecord(id)
      await goTo(id)
      return `opened ${id}`
    },
  })
}

/** Makes the component that offers `open_record` in the variant's place, by the variant's hook. */
export function openerOf(hooks) {
  const useOpener = hooks[VARIANT.opens ?? 'recipe']
  function Tool() {
    useOpener()
    return null
  }
  return ({ place }) => place === VARIANT.tool && <Tool />
}
