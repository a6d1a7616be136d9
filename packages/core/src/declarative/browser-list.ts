// What the browser lists in one document. It reports nothing about a form, so the list has to be
// read again after each change, and all forms share each reading.
import type { Host } from '../host/host.js'
import { nextTask } from '../host/task.js'
import { belongsTo, watchHost } from '../host/tools.js'
import { membersOf } from '../forms/dom.js'

/** The form that has, or waits for, one name. */
export interface Entry {
  /** `isDeclared`: a form has the name in its attributes, perhaps from another copy of the SDK. */
  onRead(isListed: boolean, isDeclared: boolean): void
  onReadError(error: unknown): void
  /** The browser has filled a form of this name. */
  onActivated(): void
  /** The name's quarantine has begun or ended. */
  onQuarantine(): void
}

export interface BrowserList {
  /** Returns the function that removes the entry. */
  add(name: string, entry: Entry): () => void
  read(): void
  /**
   * Keeps every form from having `name` until the returned function is called. Chromium 156 crashes
   * if an agent cancels a call once a form has been listed anew under that call's name.
   */
  quarantine(name: string): () => void
  isQuarantined(name: string): boolean
}

const lists = new WeakMap<Host, BrowserList>()

function createBrowserList(host: Host, document: Document): BrowserList {
  const entries = new Map<string, Entry>()
  const quarantined = new Set<string>()
  let isReading = false
  let isStale = false
  let stopWatching: () => void

  /** One `getTools` at a time, however many changes arrive. An overtaken answer is dropped. */
  async function read() {
    isStale = true
    if (isReading) return
    isReading = true
    while (isStale && entries.size) {
      // The browser looks at a changed form in a later task.
      await nextTask()
      isStale = false
      try {
        const tools = (await host.getTools?.()) ?? []
        if (isStale) continue
        const own = tools.filter((tool) => belongsTo(tool, document))
        const names = new Set(own.map(({ name }) => name))
        const forms = document.querySelectorAll<HTMLFormElement>('form[toolname][tooldescription]')
        const declared = new Set([...forms].map((form) => membersOf(form).getAttribute('toolname')))
        for (const [name, entry] of new Map(entries)) {
          if (entries.get(name) === entry) entry.onRead(names.has(name), declared.has(name))
        }
      } catch (error) {
        for (const entry of new Map(entries).values()) entry.onReadError(error)
      }
    }
    isReading = false
  }

  const onActivated = (event: Event) =>
    entries.get((event as ToolActivatedEvent).toolName)?.onActivated()

  return {
    add(name, entry) {
      if (!entries.size) {
        stopWatching = watchHost(host, read)
        host.addEventListener?.('toolactivated', onActivated)
      }
      entries.set(name, entry)
      void read()
      return () => {
        // The next form of this name may have come already.
        if (entries.get(name) === entry) entries.delete(name)
        if (entries.size) return
        stopWatching()
        host.removeEventListener?.('toolactivated', onActivated)
      }
    },
    read,
    quarantine(name) {
      quarantined.add(name)
      entries.get(name)?.onQuarantine()
      return () => {
        quarantined.delete(name)
        entries.get(name)?.onQuarantine()
      }
    },
    isQuarantined: (name) => quarantined.has(name),
  }
}

export function browserListOf(host: Host, document: Document): BrowserList {
  const list = lists.get(host) ?? createBrowserList(host, document)
  lists.set(host, list)
  return list
}
