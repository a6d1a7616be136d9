// What the shop imports from this SDK, written on use-webmcp-tool. Whatever a careful developer can
// do with that hook's options is done here: in `execute`, or through `enabled`.
import { createContext, use, useState, useSyncExternalStore } from 'react'
import { useWebMCP as usePeer } from 'use-webmcp-tool'
import { z } from 'zod'
import { useLifetime } from '../../../../../examples/shop/ui/useLifetime'
import { formHook } from './peer-form.js'

export * from './absent.js'
export { requireConfirmation } from './peer-readme.jsx'

const Scope = createContext({})
const changes = new EventTarget()
const isDialogOpen = () => !!document.querySelector('[role=dialog]')

export function followScreen() {
  const observer = new MutationObserver(() => changes.dispatchEvent(new Event('change')))
  observer.observe(document.body, { childList: true })
}

function subscribe(listener) {
  changes.addEventListener('change', listener)
  return () => changes.removeEventListener('change', listener)
}

export function pinned(record) {
  const toLiteral = ([key, value]) => [key, z.literal(value, `The page shows ${key} ${value}.`)]
  return Object.fromEntries(Object.entries(record).map(toLiteral))
}

export function useWebMCP(options) {
  const scope = use(Scope)
  const { name, description, annotations, enabled = true, actsOn = scope.actsOn } = options
  const { inputSchema = z.object({}) } = options
  const withRecord = inputSchema.extend(typeof actsOn === 'object' ? actsOn : {})
  const getLifetime = useLifetime()
  const isCovered = useSyncExternalStore(subscribe, isDialogOpen) && !scope.modal
  // In Chromium 150 a removed tool loses its answer, and a call may itself open a dialog. So it
  // stays until its calls have ended, and their answers have left.
  const [running, setRunning] = useState(0)

  async function run(input) {
    const lifetime = getLifetime()
    if (isCovered) throw new Error('A dialog is open.')
    withRecord.parse(input)
    if (options.unavailable) throw new Error(options.unavailable)
    for (const confirm of options.middleware ?? []) await confirm(lifetime)
    lifetime.throwIfAborted()
    return options.execute(inputSchema.parse(input))
  }

  usePeer({
    name,
    description,
    annotations,
    inputSchema: z.toJSONSchema(withRecord, { io: 'input' }),
    enabled: enabled && (!isCovered || running > 0),
    execute(input) {
      setRunning((count) => count + 1)
      return run(input).finally(() => setTimeout(setRunning, 0, (count) => count - 1))
    },
  })
}

export const useWebMCPHookForm = formHook(useWebMCP)

function CloseTool({ onClose }) {
  const description = 'Closes the dialog.'
  useWebMCP({ name: 'close_dialog', description, execute: () => void onClose() })
}

export function WebMCPScope({ modal, actsOn, onClose, children }) {
  return (
    <Scope value={{ modal, actsOn }}>
      {onClose && <CloseTool onClose={onClose} />}
      {children}
    </Scope>
  )
}
